#include "Microsoft/Xna/Framework/Graphics/DirectionalLight.hpp"

#include "Microsoft/Xna/Framework/Graphics/EffectParameter.hpp"

namespace Microsoft::Xna::Framework::Graphics {
DirectionalLight::DirectionalLight(EffectParameter* directionParameter, EffectParameter* diffuseColorParameter,
                                   EffectParameter* specularColorParameter, const DirectionalLight* cloneSource) {
    if (cloneSource) *this = *cloneSource;
    directionParameter_ = directionParameter;
    diffuseParameter_ = diffuseColorParameter;
    specularParameter_ = specularColorParameter;
}

void DirectionalLight::Publish() {
    if (directionParameter_) directionParameter_->SetValue(direction_);
    if (diffuseParameter_) diffuseParameter_->SetValue(enabled_ ? diffuse_ : Vector3::Zero);
    if (specularParameter_) specularParameter_->SetValue(enabled_ ? specular_ : Vector3::Zero);
}

void DirectionalLight::setEnabledProperty(bool value) {
    enabled_ = value;
    Publish();
}

void DirectionalLight::setDirectionProperty(Vector3 value) {
    direction_ = value;
    Publish();
}

void DirectionalLight::setDiffuseColorProperty(Vector3 value) {
    diffuse_ = value;
    Publish();
}

void DirectionalLight::setSpecularColorProperty(Vector3 value) {
    specular_ = value;
    Publish();
}
}  // namespace Microsoft::Xna::Framework::Graphics
