#pragma once
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class EffectParameter;

/// Light that falls from one direction, as the sun's does.
class DirectionalLight {
public:
    /// Off, and black.
    DirectionalLight() = default;
    /// A light that keeps a custom effect's parameters up to date. Any argument may be null.
    DirectionalLight(EffectParameter* directionParameter, EffectParameter* diffuseColorParameter,
                     EffectParameter* specularColorParameter, const DirectionalLight* cloneSource);

    ///@{
    /// Whether it shines.
    [[nodiscard]] bool getEnabledProperty() const { return enabled_; }
    void setEnabledProperty(bool value);
    ///@}
    ///@{
    /// The way that the light travels, of length 1.
    [[nodiscard]] Vector3 getDirectionProperty() const { return direction_; }
    void setDirectionProperty(Vector3 value);
    ///@}
    ///@{
    /// Its colour on matt surfaces, and in highlights.
    [[nodiscard]] Vector3 getDiffuseColorProperty() const { return diffuse_; }
    void setDiffuseColorProperty(Vector3 value);
    [[nodiscard]] Vector3 getSpecularColorProperty() const { return specular_; }
    void setSpecularColorProperty(Vector3 value);
    ///@}

private:
    void Publish();

    bool enabled_ = false;
    Vector3 direction_;
    Vector3 diffuse_;
    Vector3 specular_;
    EffectParameter* directionParameter_ = nullptr;
    EffectParameter* diffuseParameter_ = nullptr;
    EffectParameter* specularParameter_ = nullptr;
};
}  // namespace Microsoft::Xna::Framework::Graphics
