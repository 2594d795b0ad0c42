#pragma once
#include "Microsoft/Xna/Framework/Graphics/TextureAddressMode.hpp"
#include "Microsoft/Xna/Framework/Graphics/TextureFilter.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// How a texture is read. A plain value, copied when it is bound.
class SamplerState {
public:
    ///@{
    /// The stock states. Point keeps pixel art sharp.
    static const SamplerState AnisotropicClamp;
    static const SamplerState AnisotropicWrap;
    static const SamplerState LinearClamp;
    static const SamplerState LinearWrap;
    static const SamplerState PointClamp;
    static const SamplerState PointWrap;
    ///@}

    /// The same as LinearWrap.
    constexpr SamplerState() = default;

    ///@{
    /// How texels are mixed.
    [[nodiscard]] constexpr TextureFilter getFilterProperty() const { return filter_; }
    constexpr void setFilterProperty(TextureFilter value) { filter_ = value; }
    ///@}
    ///@{
    /// What lies beyond the edge on each axis.
    [[nodiscard]] constexpr TextureAddressMode getAddressUProperty() const { return addressU_; }
    constexpr void setAddressUProperty(TextureAddressMode value) { addressU_ = value; }
    [[nodiscard]] constexpr TextureAddressMode getAddressVProperty() const { return addressV_; }
    constexpr void setAddressVProperty(TextureAddressMode value) { addressV_ = value; }
    [[nodiscard]] constexpr TextureAddressMode getAddressWProperty() const { return addressW_; }
    constexpr void setAddressWProperty(TextureAddressMode value) { addressW_ = value; }
    ///@}
    ///@{
    /// The most samples that TextureFilter::Anisotropic takes.
    [[nodiscard]] constexpr int getMaxAnisotropyProperty() const { return maxAnisotropy_; }
    constexpr void setMaxAnisotropyProperty(int value) { maxAnisotropy_ = value; }
    ///@}
    ///@{
    /// The largest mipmap that may be used, where 0 is the full size.
    [[nodiscard]] constexpr int getMaxMipLevelProperty() const { return maxMipLevel_; }
    constexpr void setMaxMipLevelProperty(int value) { maxMipLevel_ = value; }
    ///@}
    ///@{
    /// Added to the mipmap level. OpenGL ES ignores it.
    [[nodiscard]] constexpr float getMipMapLevelOfDetailBiasProperty() const { return mipMapLevelOfDetailBias_; }
    constexpr void setMipMapLevelOfDetailBiasProperty(float value) { mipMapLevelOfDetailBias_ = value; }
    ///@}

    /// True if every property is equal.
    constexpr bool operator==(const SamplerState&) const = default;

private:
    constexpr SamplerState(TextureFilter filter, TextureAddressMode address)
        : filter_(filter), addressU_(address), addressV_(address), addressW_(address) {}

    TextureFilter filter_ = TextureFilter::Linear;
    TextureAddressMode addressU_ = TextureAddressMode::Wrap;
    TextureAddressMode addressV_ = TextureAddressMode::Wrap;
    TextureAddressMode addressW_ = TextureAddressMode::Wrap;
    int maxAnisotropy_ = 4;
    int maxMipLevel_ = 0;
    float mipMapLevelOfDetailBias_ = 0;
};

inline constexpr SamplerState SamplerState::AnisotropicClamp{TextureFilter::Anisotropic, TextureAddressMode::Clamp};
inline constexpr SamplerState SamplerState::AnisotropicWrap{TextureFilter::Anisotropic, TextureAddressMode::Wrap};
inline constexpr SamplerState SamplerState::LinearClamp{TextureFilter::Linear, TextureAddressMode::Clamp};
inline constexpr SamplerState SamplerState::LinearWrap{TextureFilter::Linear, TextureAddressMode::Wrap};
inline constexpr SamplerState SamplerState::PointClamp{TextureFilter::Point, TextureAddressMode::Clamp};
inline constexpr SamplerState SamplerState::PointWrap{TextureFilter::Point, TextureAddressMode::Wrap};
}  // namespace Microsoft::Xna::Framework::Graphics
