#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"

namespace Microsoft::Xna::Framework::Graphics {
BasicEffect::BasicEffect(GraphicsDevice& device) : StockEffect(device) { DirectionalLight0.setEnabledProperty(true); }

Effect* BasicEffect::Clone() const { return new BasicEffect(*this); }

void BasicEffect::EnableDefaultLighting() {
    const auto aim = [](DirectionalLight& light, Vector3 direction, Vector3 color, bool shines) {
        light.setDirectionProperty(direction);
        light.setDiffuseColorProperty(color);
        light.setSpecularColorProperty(shines ? color : Vector3::Zero);
        light.setEnabledProperty(true);
    };
    aim(DirectionalLight0, {-0.5265408F, -0.5735765F, -0.6275069F}, {1, 0.9607844F, 0.8078432F}, true);
    aim(DirectionalLight1, {0.7198464F, 0.3420201F, 0.6040227F}, {0.9647059F, 0.7607844F, 0.4078432F}, false);
    aim(DirectionalLight2, {0.4545195F, -0.7660444F, 0.4545195F}, {0.3231373F, 0.3607844F, 0.3937255F}, true);
    ambient_ = {0.05333332F, 0.09882354F, 0.1819608F};
    lightingEnabled_ = true;
}

void BasicEffect::OnApply() {
    const unsigned features = textureEnabled_ ? Textured : 0U;
    if (!lightingEnabled_) return Prepare(features, getDiffuseColorProperty() + emissive_);
    Prepare(features | Lit | (perPixel_ ? LitPerPixel : 0U), getDiffuseColorProperty());
    PrepareLights();
}

void BasicEffect::PrepareLights() {
    Parameter(Uniform::World).SetValue(World);
    Parameter(Uniform::WorldInverseTranspose).SetValueTranspose(Matrix::Invert(World));
    Parameter(Uniform::EyePosition).SetValue(Matrix::Invert(View).getTranslationProperty());
    Parameter(Uniform::EmissiveColor).SetValue((emissive_ + ambient_ * getDiffuseColorProperty()) * getAlphaProperty());
    Parameter(Uniform::SpecularColor).SetValue(specular_);
    Parameter(Uniform::SpecularPower).SetValue(specularPower_);
    int index = 0;
    for (const DirectionalLight* light : {&DirectionalLight0, &DirectionalLight1, &DirectionalLight2}) {
        const auto element = [&](Uniform array) { return &Parameter(array).getElementsProperty()[index]; };
        DirectionalLight(element(Uniform::LightDirection), element(Uniform::LightDiffuse),
                         element(Uniform::LightSpecular), light)
            .setEnabledProperty(light->getEnabledProperty());
        ++index;
    }
}
}  // namespace Microsoft::Xna::Framework::Graphics
