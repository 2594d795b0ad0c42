#include "Content/Textures.hpp"

#include <algorithm>

#include "Graphics/Replace.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/Graphics/IGraphicsDeviceService.hpp"
#include "System/InvalidOperationException.hpp"

namespace Vantage {
using Xna::Graphics::SurfaceFormat;
using Xna::Graphics::Texture2D;

namespace {
template <class Element>
void SetLevel(Texture2D& texture, std::size_t level, const std::vector<Element>& data) {
    texture.SetData(static_cast<int>(level), nullptr, data.data(), 0, static_cast<int>(data.size()));
}

void ApplyColorKey(Formats::Image& image, Xna::Color key) {
    constexpr std::uint32_t colorBits = 0xFFFFFF;
    for (Xna::Color& pixel : image.Pixels) {
        if (((pixel.getPackedValueProperty() ^ key.getPackedValueProperty()) & colorBits) == 0) pixel = Xna::Color();
    }
}

/// The colour that, at this alpha, premultiplies to the pixel.
Xna::Color Unpremultiply(Xna::Color pixel) {
    const int alpha = pixel.getAProperty();
    const auto restore = [alpha](int value) { return alpha == 0 ? 0 : (value * 255 + alpha - 1) / alpha; };
    return {restore(pixel.getRProperty()), restore(pixel.getGProperty()), restore(pixel.getBProperty()), alpha};
}

/// Levels are always averaged premultiplied, so that the colour of unseen pixels does not tint their neighbours.
void AddMipmaps(std::vector<Formats::Image>& levels, bool premultiplied) {
    Formats::Image level = levels.front();
    if (!premultiplied) Formats::Premultiply(level);
    while (level.Width > 1 || level.Height > 1) {
        level = Formats::Resize(level, std::max(level.Width / 2, 1), std::max(level.Height / 2, 1));
        std::vector<Xna::Color>& pixels = levels.emplace_back(level).Pixels;
        if (!premultiplied) std::transform(pixels.begin(), pixels.end(), pixels.begin(), Unpremultiply);
    }
}

std::vector<Formats::Image> DecodeLevels(Formats::Bytes bytes, const TextureOptions& options) {
    std::vector<Formats::Image> levels;
    Formats::Image& image = levels.emplace_back(Formats::DecodeImage(bytes));
    if (options.ColorKey) ApplyColorKey(image, *options.ColorKey);
    if (options.Premultiply) Formats::Premultiply(image);
    if (options.Mipmaps) AddMipmaps(levels, options.Premultiply);
    return levels;
}
}  // namespace

Xna::Graphics::GraphicsDevice& GetGraphicsDevice(const Xna::Content::ContentManager& content) {
    using Service = Xna::Graphics::IGraphicsDeviceService;
    const auto* service = static_cast<Service*>(content.getServiceProviderProperty()->GetService(typeid(Service)));
    if (!service || !service->getGraphicsDeviceProperty()) {
        throw System::InvalidOperationException(
            "there is no graphics device yet. Make a GraphicsDeviceManager in the game's constructor, and load in "
            "LoadContent.");
    }
    return *service->getGraphicsDeviceProperty();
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

AssetFinisher<Texture2D> AssetLoader<Texture2D>::Read(AssetFile& file, const TextureOptions& options) {
    const auto finisher = [&file](auto decoded) {
        return [name = file.getName(), decoded = std::move(decoded)](Xna::Content::ContentManager& content) {
            Texture2D texture = Detail::MakeTexture(GetGraphicsDevice(content), decoded);
            texture.setNameProperty(name);
            return texture;
        };
    };
    if (!Formats::IsXnb(file.getBytes())) return finisher(DecodeLevels(file.getBytes(), options));
    Formats::XnbReader reader(file.getBytes());
    return finisher(Formats::ReadXnbTexture(reader));
}

void AssetLoader<Texture2D>::Replace(Texture2D& live, Texture2D fresh) {
    Detail::ReplaceContents(live, std::move(fresh));
}
}  // namespace Vantage
