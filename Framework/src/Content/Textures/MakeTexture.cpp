#include "Content/Textures/MakeTexture.hpp"

#include <algorithm>

namespace Vantage {
using Xna::Graphics::SurfaceFormat;
using Xna::Graphics::Texture2D;

template <class Element>
static void SetLevel(Texture2D& texture, std::size_t level, const std::vector<Element>& data) {
    texture.SetData(static_cast<int>(level), nullptr, data.data(), 0, static_cast<int>(data.size()));
}

Texture2D Detail::MakeTexture(Xna::Graphics::GraphicsDevice& device, const Formats::Image& image) {
    return MakeTexture(device, std::span(&image, 1));
}

Texture2D Detail::MakeTexture(Xna::Graphics::GraphicsDevice& device, std::span<const Formats::Image> levels) {
    Texture2D texture(device, levels[0].Width, levels[0].Height, levels.size() > 1, SurfaceFormat::Color);
    for (std::size_t level = 0; level < levels.size(); ++level) SetLevel(texture, level, levels[level].Pixels);
    return texture;
}

Texture2D Detail::MakeTexture(Xna::Graphics::GraphicsDevice& device, const Formats::XnbTexture& built) {
    // A texture has one level or all. A chain that stops early would draw as nothing from there on, so it is dropped.
    const bool mipmaps =
        built.Levels.size() == std::bit_width(static_cast<std::size_t>(std::max(built.Width, built.Height)));
    Texture2D texture(device, built.Width, built.Height, mipmaps, static_cast<SurfaceFormat>(built.Format));
    for (std::size_t level = 0; level < (mipmaps ? built.Levels.size() : 1); ++level)
        SetLevel(texture, level, built.Levels[level]);
    return texture;
}
}  // namespace Vantage
