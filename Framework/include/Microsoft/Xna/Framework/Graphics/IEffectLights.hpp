#pragma once
#include "Microsoft/Xna/Framework/Graphics/DirectionalLight.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// An effect that is lit by three directional lights.
class IEffectLights {
public:
    virtual ~IEffectLights() = default;

    ///@{
    /// Whether lights apply, and the light that comes from everywhere.
    [[nodiscard]] virtual bool getLightingEnabledProperty() const = 0;
    virtual void setLightingEnabledProperty(bool value) = 0;
    [[nodiscard]] virtual Vector3 getAmbientLightColorProperty() const = 0;
    virtual void setAmbientLightColorProperty(Vector3 value) = 0;
    ///@}
    ///@{
    /// The three lights.
    [[nodiscard]] virtual DirectionalLight& getDirectionalLight0Property() = 0;
    [[nodiscard]] virtual DirectionalLight& getDirectionalLight1Property() = 0;
    [[nodiscard]] virtual DirectionalLight& getDirectionalLight2Property() = 0;
    ///@}
    /// Turns lighting on, with a key, a fill and a back light.
    virtual void EnableDefaultLighting() = 0;
};
}  // namespace Microsoft::Xna::Framework::Graphics
