#pragma once
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/IEffectFog.hpp"
#include "Microsoft/Xna/Framework/Graphics/IEffectMatrices.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// What BasicEffect, AlphaTestEffect and DualTextureEffect have in common.
class StockEffect : public Xna::Graphics::Effect,
                    public Xna::Graphics::IEffectFog,
                    public Xna::Graphics::IEffectMatrices {
public:
    Xna::Matrix World = Xna::Matrix::Identity;       ///< Model to world.
    Xna::Matrix View = Xna::Matrix::Identity;        ///< World to camera.
    Xna::Matrix Projection = Xna::Matrix::Identity;  ///< Camera to screen.
    bool VertexColorEnabled = false;                 ///< Whether each vertex's colour tints it.

    ///@{
    /// The fields above.
    [[nodiscard]] Xna::Matrix getWorldProperty() const override { return World; }
    void setWorldProperty(const Xna::Matrix& value) override { World = value; }
    [[nodiscard]] Xna::Matrix getViewProperty() const override { return View; }
    void setViewProperty(const Xna::Matrix& value) override { View = value; }
    [[nodiscard]] Xna::Matrix getProjectionProperty() const override { return Projection; }
    void setProjectionProperty(const Xna::Matrix& value) override { Projection = value; }
    [[nodiscard]] bool getVertexColorEnabledProperty() const { return VertexColorEnabled; }
    void setVertexColorEnabledProperty(bool value) { VertexColorEnabled = value; }
    ///@}
    ///@{
    /// The colour and opacity of the material.
    [[nodiscard]] Xna::Vector3 getDiffuseColorProperty() const { return diffuse_; }
    void setDiffuseColorProperty(Xna::Vector3 value) { diffuse_ = value; }
    [[nodiscard]] float getAlphaProperty() const { return alpha_; }
    void setAlphaProperty(float value) { alpha_ = value; }
    ///@}
    ///@{
    /// The texture, which is borrowed and read at each Apply.
    [[nodiscard]] Xna::Graphics::Texture2D* getTextureProperty() const { return texture_; }
    void setTextureProperty(Xna::Graphics::Texture2D* value) { texture_ = value; }
    ///@}
    ///@{
    /// See IEffectFog.
    [[nodiscard]] bool getFogEnabledProperty() const override { return fogEnabled_; }
    void setFogEnabledProperty(bool value) override { fogEnabled_ = value; }
    [[nodiscard]] Xna::Vector3 getFogColorProperty() const override { return fogColor_; }
    void setFogColorProperty(Xna::Vector3 value) override { fogColor_ = value; }
    [[nodiscard]] float getFogStartProperty() const override { return fogStart_; }
    void setFogStartProperty(float value) override { fogStart_ = value; }
    [[nodiscard]] float getFogEndProperty() const override { return fogEnd_; }
    void setFogEndProperty(float value) override { fogEnd_ = value; }
    ///@}

protected:
    /// The shaders are the variant with these features, as well as those that the shared properties ask for.
    enum Feature : unsigned {
        Textured = 1,
        Tinted = 2,
        Fogged = 4,
        Lit = 8,
        LitPerPixel = 16,
        AlphaTested = 32,
        TwoTextures = 64
    };
    /// The parameters, in the order in which the shader declares them.
    enum class Uniform {
        Texture,
        Texture2,
        WorldViewProj,
        DiffuseColor,
        FogColor,
        FogVector,
        AlphaTest,
        World,
        WorldInverseTranspose,
        EyePosition,
        EmissiveColor,
        SpecularColor,
        SpecularPower,
        LightDirection,
        LightDiffuse,
        LightSpecular
    };

    /// Compiles no shader until the first Apply.
    explicit StockEffect(Xna::Graphics::GraphicsDevice& device);
    /// For Clone.
    StockEffect(const StockEffect&) = default;

    /// Chooses the shaders, and sets the parameters that every variant has.
    void Prepare(unsigned features, Xna::Vector3 color);
    /// Finds a parameter without looking up its name.
    [[nodiscard]] Xna::Graphics::EffectParameter& Parameter(Uniform uniform) const;

private:
    Xna::Vector3 diffuse_ = Xna::Vector3::One;
    float alpha_ = 1;
    Xna::Graphics::Texture2D* texture_ = nullptr;
    bool fogEnabled_ = false;
    Xna::Vector3 fogColor_;
    float fogStart_ = 0;
    float fogEnd_ = 1;
};
}  // namespace Vantage::Detail
