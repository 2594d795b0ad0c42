#pragma once
#include "Microsoft/Xna/Framework/Graphics/CompareFunction.hpp"
#include "Vantage/Detail/StockEffect.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Draws a texture but drops the pixels whose alpha fails a test, so that they write no depth or stencil.
class AlphaTestEffect : public Vantage::Detail::StockEffect {
public:
    /// White, opaque and without fog, with identity matrices.
    explicit AlphaTestEffect(GraphicsDevice& device) : StockEffect(device) {}

    ///@{
    /// A pixel is kept if its alpha, from 0 to 255, compares like this with the reference. At first: greater than 0.
    [[nodiscard]] CompareFunction getAlphaFunctionProperty() const { return function_; }
    void setAlphaFunctionProperty(CompareFunction value) { function_ = value; }
    [[nodiscard]] int getReferenceAlphaProperty() const { return reference_; }
    void setReferenceAlphaProperty(int value) { reference_ = value; }
    ///@}
    /// A copy, which the caller owns.
    [[nodiscard]] Effect* Clone() const override;

protected:
    /// Copies every property.
    AlphaTestEffect(const AlphaTestEffect& cloneSource) = default;
    /// Hands the properties to the shaders.
    void OnApply() override;

private:
    CompareFunction function_ = CompareFunction::Greater;
    int reference_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Graphics
