#pragma once
#include "Microsoft/Xna/Framework/Graphics/IEffectLights.hpp"
#include "Vantage/Detail/StockEffect.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Draws 3D geometry with a colour, a texture, three lights and fog, each of them optional.
class BasicEffect : public Vantage::Detail::StockEffect, public IEffectLights {
public:
    /// White, opaque and without fog, with identity matrices.
    explicit BasicEffect(GraphicsDevice& device);

    DirectionalLight DirectionalLight0;  ///< The first light, which starts enabled.
    DirectionalLight DirectionalLight1;  ///< The second.
    DirectionalLight DirectionalLight2;  ///< The third.

    ///@{
    /// Whether the texture is used.
    [[nodiscard]] bool getTextureEnabledProperty() const { return textureEnabled_; }
    void setTextureEnabledProperty(bool value) { textureEnabled_ = value; }
    ///@}
    ///@{
    /// The light that the material gives off, and the colour and tightness of its highlights.
    [[nodiscard]] Vector3 getEmissiveColorProperty() const { return emissive_; }
    void setEmissiveColorProperty(Vector3 value) { emissive_ = value; }
    [[nodiscard]] Vector3 getSpecularColorProperty() const { return specular_; }
    void setSpecularColorProperty(Vector3 value) { specular_ = value; }
    [[nodiscard]] float getSpecularPowerProperty() const { return specularPower_; }
    void setSpecularPowerProperty(float value) { specularPower_ = value; }
    ///@}
    ///@{
    /// Whether light is worked out for each pixel, not for each vertex.
    [[nodiscard]] bool getPreferPerPixelLightingProperty() const { return perPixel_; }
    void setPreferPerPixelLightingProperty(bool value) { perPixel_ = value; }
    ///@}
    ///@{
    /// See IEffectLights.
    [[nodiscard]] bool getLightingEnabledProperty() const override { return lightingEnabled_; }
    void setLightingEnabledProperty(bool value) override { lightingEnabled_ = value; }
    [[nodiscard]] Vector3 getAmbientLightColorProperty() const override { return ambient_; }
    void setAmbientLightColorProperty(Vector3 value) override { ambient_ = value; }
    [[nodiscard]] DirectionalLight& getDirectionalLight0Property() override { return DirectionalLight0; }
    [[nodiscard]] DirectionalLight& getDirectionalLight1Property() override { return DirectionalLight1; }
    [[nodiscard]] DirectionalLight& getDirectionalLight2Property() override { return DirectionalLight2; }
    void EnableDefaultLighting() override;
    ///@}
    /// A copy, which the caller owns.
    [[nodiscard]] Effect* Clone() const override;

protected:
    /// Copies every property.
    BasicEffect(const BasicEffect& cloneSource) = default;
    /// Hands the properties to the shaders.
    void OnApply() override;

private:
    void PrepareLights();

    bool textureEnabled_ = false;
    bool lightingEnabled_ = false;
    bool perPixel_ = false;
    Vector3 emissive_;
    Vector3 ambient_;
    Vector3 specular_ = Vector3::One;
    float specularPower_ = 16;
};
}  // namespace Microsoft::Xna::Framework::Graphics
