#include "Microsoft/Xna/Framework/Graphics/AlphaTestEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/DualTextureEffect.hpp"

namespace Microsoft::Xna::Framework::Graphics {
Effect* AlphaTestEffect::Clone() const { return new AlphaTestEffect(*this); }

void AlphaTestEffect::OnApply() {
    using enum CompareFunction;
    const auto keeps = [&](CompareFunction a, CompareFunction b, CompareFunction c) {
        return function_ == Always || function_ == a || function_ == b || function_ == c ? 1.0F : 0.0F;
    };
    Prepare(Textured | AlphaTested, getDiffuseColorProperty());
    Parameter(Uniform::AlphaTest)
        .SetValue(Vector4(static_cast<float>(reference_), keeps(Less, LessEqual, NotEqual),
                          keeps(Equal, LessEqual, GreaterEqual), keeps(Greater, GreaterEqual, NotEqual)));
}

Effect* DualTextureEffect::Clone() const { return new DualTextureEffect(*this); }

void DualTextureEffect::OnApply() {
    Prepare(Textured | TwoTextures, getDiffuseColorProperty());
    Parameter(Uniform::Texture2).SetValue(texture2_);
}
}  // namespace Microsoft::Xna::Framework::Graphics
