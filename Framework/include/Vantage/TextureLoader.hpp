#pragma once
#include <optional>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Vantage/AssetLoader.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class Texture2D;
}

namespace Vantage {
/// How an image file becomes a texture. An XNB file loads as it was built, whatever these say.
struct TextureOptions {
    /// Pixels with this red, green and blue become transparent black.
    std::optional<Xna::Color> ColorKey = std::nullopt;
    /// Makes the smaller levels that keep a texture from shimmering when it is drawn small.
    bool Mipmaps = false;
    /// Multiplies colour by alpha, as BlendState::AlphaBlend expects. Turn it off for BlendState::NonPremultiplied.
    bool Premultiply = true;

    /// Equal options load the same texture.
    bool operator==(const TextureOptions&) const = default;
};

/// Loads images and XNB textures.
template <>
struct AssetLoader<Xna::Graphics::Texture2D> {
    ///@{
    /// See AssetLoader.
    using Options = TextureOptions;
    static constexpr std::string_view Name = "Texture2D";
    static constexpr std::string_view Extensions[] = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga",
                                                      ".psd", ".hdr", ".pic",  ".ppm", ".pgm", ".xnb"};
    static AssetFinisher<Xna::Graphics::Texture2D> Read(AssetFile& file, const Options& options);
    static void Replace(Xna::Graphics::Texture2D& live, Xna::Graphics::Texture2D fresh);
    ///@}
};
}  // namespace Vantage
