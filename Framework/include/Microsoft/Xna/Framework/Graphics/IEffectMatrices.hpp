#pragma once
#include "Microsoft/Xna/Framework/Matrix.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// An effect that places its vertices with the usual three matrices.
class IEffectMatrices {
public:
    virtual ~IEffectMatrices() = default;

    ///@{
    /// Model to world, world to camera, and camera to screen.
    [[nodiscard]] virtual Matrix getWorldProperty() const = 0;
    virtual void setWorldProperty(const Matrix& value) = 0;
    [[nodiscard]] virtual Matrix getViewProperty() const = 0;
    virtual void setViewProperty(const Matrix& value) = 0;
    [[nodiscard]] virtual Matrix getProjectionProperty() const = 0;
    virtual void setProjectionProperty(const Matrix& value) = 0;
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
