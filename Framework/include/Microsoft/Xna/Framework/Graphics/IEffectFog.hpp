#pragma once
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// An effect that can fade into fog.
class IEffectFog {
public:
    virtual ~IEffectFog() = default;

    ///@{
    /// Whether there is fog, and its colour.
    [[nodiscard]] virtual bool getFogEnabledProperty() const = 0;
    virtual void setFogEnabledProperty(bool value) = 0;
    [[nodiscard]] virtual Vector3 getFogColorProperty() const = 0;
    virtual void setFogColorProperty(Vector3 value) = 0;
    ///@}
    ///@{
    /// The depths in front of the camera at which fog begins and is complete.
    [[nodiscard]] virtual float getFogStartProperty() const = 0;
    virtual void setFogStartProperty(float value) = 0;
    [[nodiscard]] virtual float getFogEndProperty() const = 0;
    virtual void setFogEndProperty(float value) = 0;
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Graphics
