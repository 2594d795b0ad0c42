#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

#include <algorithm>
#include <cmath>

#include "Formats/FormatError.hpp"
#include "Graphics/Device.hpp"
#include "Graphics/Texels.hpp"
#include "System/Files.hpp"
#include "System/IO/MemoryStream.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;
using Vantage::Formats::Image;

SurfaceFormat Texture::getFormatProperty() const { return Access::Get<TextureState>(*this, "Texture::Format").Format; }

int Texture::getLevelCountProperty() const { return Access::Get<TextureState>(*this, "Texture::LevelCount").Levels; }

Texture2D::Texture2D(GraphicsDevice& graphicsDevice, int width, int height)
    : Texture2D(graphicsDevice, width, height, false, SurfaceFormat::Color) {}

Texture2D::Texture2D(GraphicsDevice& graphicsDevice, int width, int height, bool mipMap, SurfaceFormat format)
    : Texture(Resource::Make<TextureState>(Access::Of(graphicsDevice), Point(width, height), mipMap, format,
                                           std::nullopt)) {}

int Texture2D::getWidthProperty() const { return getBoundsProperty().Width; }

int Texture2D::getHeightProperty() const { return getBoundsProperty().Height; }

Rectangle Texture2D::getBoundsProperty() const {
    const Point size = Access::Get<TextureState>(*this, "Texture2D::Width, Height or Bounds").Size;
    return {0, 0, size.X, size.Y};
}

void Texture2D::Write(int level, const Rectangle* rect, Source data) {
    Access::Use<TextureState>(*this, "Texture2D::SetData").Write(level, rect, data);
}

void Texture2D::Read(int level, const Rectangle* rect, Destination data) const {
    Access::Use<TextureState>(*this, "Texture2D::GetData").Read(level, rect, data);
}

static Image DecodeStraight(std::span<const std::uint8_t> bytes, std::string_view call) {
    try {
        Image image = Vantage::Formats::DecodeImage(bytes);
        std::ranges::replace_if(
            image.Pixels, [](Color pixel) { return pixel.getAProperty() == 0; }, Color::Transparent);
        return image;
    } catch (const Vantage::Formats::FormatError& error) {
        throw System::InvalidOperationException(Vantage::Join(call, ": ", error.what()));
    }
}

static Image DecodeStraight(System::IO::Stream& stream) {
    System::IO::MemoryStream bytes;
    stream.CopyTo(bytes);
    return DecodeStraight(bytes.ToArray(), "Texture2D::FromStream");
}

static Texture2D FromImage(GraphicsDevice& device, const Image& image) {
    Texture2D texture(device, image.Width, image.Height);
    texture.SetData(image.Pixels.data(), static_cast<int>(image.Pixels.size()));
    return texture;
}

static Image CropToCentre(const Image& image, int width, int height) {
    Image part{width, height, {}};
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        const auto row =
            image.Pixels.begin() + (y + (image.Height - height) / 2) * image.Width + (image.Width - width) / 2;
        part.Pixels.insert(part.Pixels.end(), row, row + width);
    }
    return part;
}

Texture2D::Texture2D(const std::string& path, GraphicsDevice& graphicsDevice)
    : Texture2D(FromImage(graphicsDevice,
                          DecodeStraight(Vantage::ReadFile(path), Vantage::Join("Texture2D(\"", path, "\")")))) {
    setNameProperty(path);
}

Texture2D Texture2D::FromStream(GraphicsDevice& graphicsDevice, System::IO::Stream& stream) {
    return FromImage(graphicsDevice, DecodeStraight(stream));
}

Texture2D Texture2D::FromStream(GraphicsDevice& graphicsDevice, System::IO::Stream& stream, int width, int height,
                                bool zoom) {
    RequireSurfaceSize(Access::Of(graphicsDevice).getLimits(), {width, height}, "Texture2D::FromStream");
    const Image image = DecodeStraight(stream);
    const double across = static_cast<double>(width) / image.Width;
    const double down = static_cast<double>(height) / image.Height;
    const auto scaled = [](int length, double scale) {
        return std::max(1, static_cast<int>(std::lround(length * scale)));
    };
    if (zoom) {
        const double shrink = 1 / std::max(across, down);
        return FromImage(graphicsDevice,
                         Resize(CropToCentre(image, scaled(width, shrink), scaled(height, shrink)), width, height));
    }
    const double scale = std::min(across, down);
    return FromImage(graphicsDevice, Resize(image, scaled(image.Width, scale), scaled(image.Height, scale)));
}

static void Save(const Texture2D& texture, System::IO::Stream& stream, Point size,
                 std::vector<std::uint8_t> (*encode)(const Image&), const char* call) {
    auto& state = Access::Use<TextureState>(texture, call);
    RequireSurfaceSize(state.getDevice()->getLimits(), size, call);
    std::vector<std::uint32_t> texels((ByteCount(state.Format, state.Size.X, state.Size.Y) + 3) / 4);
    texture.GetData(texels.data(), static_cast<int>(texels.size()));
    const Image image = ToImage(state.Format, texels.data(), state.Size.X, state.Size.Y);
    const std::vector<std::uint8_t> file = size == state.Size ? encode(image) : encode(Resize(image, size.X, size.Y));
    stream.Write(file.data(), 0, static_cast<int>(file.size()));
}

void Texture2D::SaveAsPng(System::IO::Stream& stream, int width, int height) const {
    Save(*this, stream, {width, height}, Vantage::Formats::EncodePng, "Texture2D::SaveAsPng");
}

void Texture2D::SaveAsJpeg(System::IO::Stream& stream, int width, int height) const {
    Save(*this, stream, {width, height}, Vantage::Formats::EncodeJpeg, "Texture2D::SaveAsJpeg");
}
}  // namespace Microsoft::Xna::Framework::Graphics
