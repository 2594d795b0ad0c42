#pragma once
#include "Microsoft/Xna/Framework/Color.hpp"
#include "Microsoft/Xna/Framework/Graphics/Blend.hpp"
#include "Microsoft/Xna/Framework/Graphics/BlendFunction.hpp"
#include "Microsoft/Xna/Framework/Graphics/ColorWriteChannels.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// How a drawn pixel is mixed with the one beneath. A plain value, copied when it is bound.
class BlendState {
public:
    ///@{
    /// The stock states. AlphaBlend expects premultiplied colour, which is what ContentManager loads.
    static const BlendState Additive;
    static const BlendState AlphaBlend;
    static const BlendState NonPremultiplied;
    static const BlendState Opaque;
    ///@}

    /// The same as Opaque.
    constexpr BlendState() = default;

    ///@{
    /// The weights of the new colour and the old, and how they are combined.
    [[nodiscard]] constexpr Blend getColorSourceBlendProperty() const { return colorSourceBlend_; }
    constexpr void setColorSourceBlendProperty(Blend value) { colorSourceBlend_ = value; }
    [[nodiscard]] constexpr Blend getColorDestinationBlendProperty() const { return colorDestinationBlend_; }
    constexpr void setColorDestinationBlendProperty(Blend value) { colorDestinationBlend_ = value; }
    [[nodiscard]] constexpr BlendFunction getColorBlendFunctionProperty() const { return colorBlendFunction_; }
    constexpr void setColorBlendFunctionProperty(BlendFunction value) { colorBlendFunction_ = value; }
    ///@}
    ///@{
    /// The same for alpha.
    [[nodiscard]] constexpr Blend getAlphaSourceBlendProperty() const { return alphaSourceBlend_; }
    constexpr void setAlphaSourceBlendProperty(Blend value) { alphaSourceBlend_ = value; }
    [[nodiscard]] constexpr Blend getAlphaDestinationBlendProperty() const { return alphaDestinationBlend_; }
    constexpr void setAlphaDestinationBlendProperty(Blend value) { alphaDestinationBlend_ = value; }
    [[nodiscard]] constexpr BlendFunction getAlphaBlendFunctionProperty() const { return alphaBlendFunction_; }
    constexpr void setAlphaBlendFunctionProperty(BlendFunction value) { alphaBlendFunction_ = value; }
    ///@}
    ///@{
    /// The channels written in each render target. OpenGL ES 3.0 uses the first for all of them.
    [[nodiscard]] constexpr Graphics::ColorWriteChannels getColorWriteChannelsProperty() const {
        return colorWriteChannels_;
    }
    constexpr void setColorWriteChannelsProperty(Graphics::ColorWriteChannels value) { colorWriteChannels_ = value; }
    [[nodiscard]] constexpr Graphics::ColorWriteChannels getColorWriteChannels1Property() const {
        return colorWriteChannels1_;
    }
    constexpr void setColorWriteChannels1Property(Graphics::ColorWriteChannels value) { colorWriteChannels1_ = value; }
    [[nodiscard]] constexpr Graphics::ColorWriteChannels getColorWriteChannels2Property() const {
        return colorWriteChannels2_;
    }
    constexpr void setColorWriteChannels2Property(Graphics::ColorWriteChannels value) { colorWriteChannels2_ = value; }
    [[nodiscard]] constexpr Graphics::ColorWriteChannels getColorWriteChannels3Property() const {
        return colorWriteChannels3_;
    }
    constexpr void setColorWriteChannels3Property(Graphics::ColorWriteChannels value) { colorWriteChannels3_ = value; }
    ///@}
    ///@{
    /// The colour that Blend::BlendFactor stands for.
    [[nodiscard]] constexpr Color getBlendFactorProperty() const { return blendFactor_; }
    constexpr void setBlendFactorProperty(Color value) { blendFactor_ = value; }
    ///@}
    ///@{
    /// One bit for each sample that may be written. OpenGL ES 3.0 ignores it.
    [[nodiscard]] constexpr int getMultiSampleMaskProperty() const { return multiSampleMask_; }
    constexpr void setMultiSampleMaskProperty(int value) { multiSampleMask_ = value; }
    ///@}

    /// True if every property is equal.
    constexpr bool operator==(const BlendState&) const = default;

private:
    constexpr BlendState(Blend source, Blend destination)
        : colorSourceBlend_(source),
          colorDestinationBlend_(destination),
          alphaSourceBlend_(source),
          alphaDestinationBlend_(destination) {}

    Blend colorSourceBlend_ = Blend::One;
    Blend colorDestinationBlend_ = Blend::Zero;
    BlendFunction colorBlendFunction_ = BlendFunction::Add;
    Blend alphaSourceBlend_ = Blend::One;
    Blend alphaDestinationBlend_ = Blend::Zero;
    BlendFunction alphaBlendFunction_ = BlendFunction::Add;
    Graphics::ColorWriteChannels colorWriteChannels_ = Graphics::ColorWriteChannels::All;
    Graphics::ColorWriteChannels colorWriteChannels1_ = Graphics::ColorWriteChannels::All;
    Graphics::ColorWriteChannels colorWriteChannels2_ = Graphics::ColorWriteChannels::All;
    Graphics::ColorWriteChannels colorWriteChannels3_ = Graphics::ColorWriteChannels::All;
    Color blendFactor_ = Color::White;
    int multiSampleMask_ = -1;
};

inline constexpr BlendState BlendState::Additive{Blend::SourceAlpha, Blend::One};
inline constexpr BlendState BlendState::AlphaBlend{Blend::One, Blend::InverseSourceAlpha};
inline constexpr BlendState BlendState::NonPremultiplied{Blend::SourceAlpha, Blend::InverseSourceAlpha};
inline constexpr BlendState BlendState::Opaque{};
}  // namespace Microsoft::Xna::Framework::Graphics
