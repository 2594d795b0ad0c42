#pragma once
#include "Vantage/Detail/StockEffect.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Multiplies two textures and doubles the result, as a light map needs. Vertices have two texture coordinates.
class DualTextureEffect : public Vantage::Detail::StockEffect {
public:
    /// White, opaque and without fog, with identity matrices.
    explicit DualTextureEffect(GraphicsDevice& device) : StockEffect(device) {}

    ///@{
    /// The second texture, which is borrowed and read at each Apply.
    [[nodiscard]] Texture2D* getTexture2Property() const { return texture2_; }
    void setTexture2Property(Texture2D* value) { texture2_ = value; }
    ///@}
    /// A copy, which the caller owns.
    [[nodiscard]] Effect* Clone() const override;

protected:
    /// Copies every property.
    DualTextureEffect(const DualTextureEffect& cloneSource) = default;
    /// Hands the properties to the shaders.
    void OnApply() override;

private:
    Texture2D* texture2_ = nullptr;
};
}  // namespace Microsoft::Xna::Framework::Graphics
