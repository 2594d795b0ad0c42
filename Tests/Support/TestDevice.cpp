#include "Support/TestDevice.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "Formats/Images/Image.hpp"
#include "Support/Files.hpp"

namespace Tests {
using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;

Color Pixels::At(int x, int y) const {
    const int index = y * Width + x;
    return Colors.at(static_cast<std::size_t>(index));
}

int Pixels::Count(Color color) const { return static_cast<int>(std::count(Colors.begin(), Colors.end(), color)); }

int Pixels::CountOff(const Pixels& other, int tolerance) const {
    int off = 0;
    for (std::size_t index = 0; index < Colors.size(); ++index) {
        const Color a = Colors[index];
        const Color b = other.Colors.at(index);
        off += std::abs(a.getRProperty() - b.getRProperty()) > tolerance ||
               std::abs(a.getGProperty() - b.getGProperty()) > tolerance ||
               std::abs(a.getBProperty() - b.getBProperty()) > tolerance;
    }
    return off;
}

void Pixels::Save(const std::string& pngPath) const {
    const std::vector<std::uint8_t> png = Vantage::Formats::EncodePng({Width, Height, Colors});
    std::ofstream(pngPath, std::ios::binary) << std::string(png.begin(), png.end());
}

Pixels LoadPixels(const std::string& imagePath) {
    Vantage::Formats::Image image = Vantage::Formats::DecodeImage(ReadBytes(imagePath));
    return {image.Width, image.Height, std::move(image.Pixels)};
}

static Pixels BlankPixels(const Rectangle& bounds) {
    const int count = bounds.Width * bounds.Height;
    return {bounds.Width, bounds.Height, std::vector<Color>(static_cast<std::size_t>(count))};
}

Pixels ReadPixels(GraphicsDevice& device) {
    Pixels pixels = BlankPixels(device.getPresentationParametersProperty().getBoundsProperty());
    device.GetBackBufferData(pixels.Colors.data(), pixels.Width * pixels.Height);
    return pixels;
}

Pixels ReadPixels(const Texture2D& texture) {
    Pixels pixels = BlankPixels(texture.getBoundsProperty());
    texture.GetData(pixels.Colors.data(), pixels.Width * pixels.Height);
    return pixels;
}

static PresentationParameters TestParameters(int width, int height) {
    PresentationParameters parameters;
    parameters.setBackBufferWidthProperty(width);
    parameters.setBackBufferHeightProperty(height);
    parameters.setDepthStencilFormatProperty(DepthFormat::Depth24Stencil8);
    return parameters;
}

TestDevice::TestDevice(int width, int height)
    : GraphicsDevice(GraphicsAdapter::getDefaultAdapterProperty(), GraphicsProfile::HiDef,
                     TestParameters(width, height)) {}

Texture2D TestDevice::Solid(Color color, int width, int height) {
    const int count = width * height;
    Texture2D texture(*this, width, height);
    texture.SetData(std::vector(static_cast<std::size_t>(count), color).data(), count);
    return texture;
}
}  // namespace Tests
