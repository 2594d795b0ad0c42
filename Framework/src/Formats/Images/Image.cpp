#include "Formats/Images/Image.hpp"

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

/// Resize's commonest work, for mipmaps, with all four channels summed at once in 16-bit lanes.
Image HalveImage(const Image& image) {
    constexpr std::uint64_t lanes = 0x00FF'00FF'00FF'00FF;
    const auto spread = [&image](std::size_t at) {
        const std::uint64_t packed = image.Pixels[at].getPackedValueProperty();
        return (packed & 0x00FF00FF) | (packed & 0xFF00FF00) << 24;
    };
    const auto width = static_cast<std::size_t>(image.Width);
    Image half{image.Width / 2, image.Height / 2, std::vector<Xna::Color>(image.Pixels.size() / 4)};
    auto to = half.Pixels.begin();
    for (std::size_t row = 0; row < image.Pixels.size(); row += 2 * width) {
        for (std::size_t at = row; at < row + width; at += 2) {
            const std::uint64_t sum = spread(at) + spread(at + 1) + spread(at + width) + spread(at + width + 1);
            const std::uint64_t mean = (sum + 0x0002'0002'0002'0002) >> 2 & lanes;
            to++->setPackedValueProperty(static_cast<std::uint32_t>(mean | mean >> 24));
        }
    }
    return half;
}

inline void PremultiplyPixel(Xna::Color& pixel) {
    const std::uint32_t packed = pixel.getPackedValueProperty();
    // Two channels at once in 16-bit lanes, where x / 255 is (x + 1 + x / 256) / 256.
    const auto scale = [alpha = packed >> 24](std::uint32_t pair) {
        const std::uint32_t product = pair * alpha;
        return (product + 0x10001 + (product >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
    };
    pixel.setPackedValueProperty(scale(packed & 0xFF00FF) | scale(packed >> 8 & 0xFF) << 8 | (packed & 0xFF000000));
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
    const std::size_t area = CheckedArea(width, height);
    if (image.Width == 2 * width && image.Height == 2 * height) return HalveImage(image);
    resized.Pixels.reserve(area);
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

void ApplyColorKey(Image& image, Xna::Color key) {
    constexpr std::uint32_t colorBits = 0xFFFFFF;
    for (Xna::Color& pixel : image.Pixels) {
        if (((pixel.getPackedValueProperty() ^ key.getPackedValueProperty()) & colorBits) == 0) pixel = Xna::Color();
    }
}

void Premultiply(Image& image) {
    // Compilers turn loops of a fixed length into vector code. Most runs of a sprite need no work at all.
    constexpr std::size_t runLength = 16;
    std::span<Xna::Color> rest = image.Pixels;
    for (; rest.size() >= runLength; rest = rest.subspan(runLength)) {
        const auto run = rest.first<runLength>();
        std::uint32_t inAll = 0xFFFFFFFF;
        std::uint32_t inAny = 0;
        for (const Xna::Color& pixel : run) {
            inAll &= pixel.getPackedValueProperty();
            inAny |= pixel.getPackedValueProperty();
        }
        if (inAll >> 24 == 255 || inAny == 0) continue;
        for (Xna::Color& pixel : run) PremultiplyPixel(pixel);
    }
    for (Xna::Color& pixel : rest) PremultiplyPixel(pixel);
}
}  // namespace Vantage::Formats
