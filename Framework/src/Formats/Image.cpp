#include "Formats/Image.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace Vantage::Formats {
namespace {
/// One source pixel's share in a resized pixel, along one axis.
struct ResizeTap {
    std::size_t Source;
    float Weight;
};

/// Each resized pixel covers a box in the source. Keeping the box a pixel wide makes growing bilinear.
std::vector<std::vector<ResizeTap>> ResizeTaps(int from, int to) {
    const double scale = static_cast<double>(from) / to;
    const double box = std::max(scale, 1.0);
    std::vector<std::vector<ResizeTap>> taps(static_cast<std::size_t>(to));
    for (std::size_t i = 0; i < taps.size(); ++i) {
        const double start = (static_cast<double>(i) + 0.5) * scale - box / 2;
        for (auto pixel = static_cast<int>(std::floor(start)); pixel < start + box; ++pixel) {
            const double covered = std::min(pixel + 1.0, start + box) - std::max<double>(pixel, start);
            taps[i].push_back(
                {static_cast<std::size_t>(std::clamp(pixel, 0, from - 1)), static_cast<float>(covered / box)});
        }
    }
    return taps;
}
}  // namespace

std::size_t CheckedArea(int width, int height) {
    if (width < 1 || height < 1 || width > MaxImageSide || height > MaxImageSide) {
        throw FormatError("the picture is ", width, " x ", height, " pixels, and each side must be from 1 to ",
                          MaxImageSide);
    }
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

Image Resize(const Image& image, int width, int height) {
    Image resized{width, height, {}};
    resized.Pixels.reserve(CheckedArea(width, height));
    const auto columns = ResizeTaps(image.Width, width);
    for (const auto& row : ResizeTaps(image.Height, height)) {
        for (const auto& column : columns) {
            std::array<float, 4> sum{0.5f, 0.5f, 0.5f, 0.5f};
            for (const ResizeTap y : row) {
                for (const ResizeTap x : column) {
                    const auto pixel = std::bit_cast<std::array<std::uint8_t, 4>>(
                        image.Pixels[y.Source * static_cast<std::size_t>(image.Width) + x.Source]);
                    for (std::size_t c = 0; c < 4; ++c) sum[c] += static_cast<float>(pixel[c]) * x.Weight * y.Weight;
                }
            }
            resized.Pixels.emplace_back(static_cast<int>(sum[0]), static_cast<int>(sum[1]), static_cast<int>(sum[2]),
                                        static_cast<int>(sum[3]));
        }
    }
    return resized;
}

void Premultiply(Image& image) {
    for (Xna::Color& pixel : image.Pixels) {
        const std::uint64_t packed = pixel.getPackedValueProperty();
        const std::uint64_t alpha = packed >> 24;
        if (alpha == 255 || packed == 0) continue;
        // Red, blue and green in 16-bit lanes, where x / 255 is (x + 1 + x / 256) / 256.
        constexpr std::uint64_t lanes = 0xFF'00FF'00FF;
        const std::uint64_t product = ((packed & 0xFF00FF) | (packed & 0xFF00) << 24) * alpha;
        const std::uint64_t scaled = (product + 0x01'0001'0001 + (product >> 8 & lanes)) >> 8 & lanes;
        pixel.setPackedValueProperty(static_cast<std::uint32_t>(scaled | scaled >> 24 | alpha << 24));
    }
}
}  // namespace Vantage::Formats
