#include "Vantage/TextureLoader.hpp"

#include <algorithm>

#include "Content/Textures/MakeTexture.hpp"
#include "Graphics/Replace.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"

namespace Vantage {
using Xna::Graphics::Texture2D;

namespace {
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
    if (options.ColorKey) Formats::ApplyColorKey(image, *options.ColorKey);
    if (options.Premultiply) Formats::Premultiply(image);
    if (options.Mipmaps) AddMipmaps(levels, options.Premultiply);
    return levels;
}
}  // namespace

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
