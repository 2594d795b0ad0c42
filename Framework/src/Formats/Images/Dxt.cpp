#include "Formats/Images/Dxt.hpp"

#include <algorithm>
#include <array>

namespace Vantage::Formats {
namespace {
using DxtBlock = std::array<Xna::Color, 16>;

Xna::Color Expand565(int packed) {
    const int red = packed >> 11;
    const int green = packed >> 5 & 63;
    const int blue = packed & 31;
    return {red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, 255};
}

/// The point `step` of the way from a to b, out of `steps`.
int DxtStep(int a, int b, int step, int steps) { return (a * (steps - step) + b * step) / steps; }

Xna::Color DxtStep(Xna::Color a, Xna::Color b, int step, int steps) {
    return {DxtStep(a.getRProperty(), b.getRProperty(), step, steps),
            DxtStep(a.getGProperty(), b.getGProperty(), step, steps),
            DxtStep(a.getBProperty(), b.getBProperty(), step, steps), 255};
}

DxtBlock ReadDxtColors(ByteReader& reader, bool mayBeTransparent) {
    const auto ends = reader.Read<std::array<std::uint16_t, 2>>();
    const Xna::Color a = Expand565(ends[0]);
    const Xna::Color b = Expand565(ends[1]);
    const auto palette = mayBeTransparent && ends[0] <= ends[1]
                             ? std::array{a, b, DxtStep(a, b, 1, 2), Xna::Color(0, 0, 0, 0)}
                             : std::array{a, b, DxtStep(a, b, 1, 3), DxtStep(a, b, 2, 3)};
    const auto choices = reader.Read<std::uint32_t>();
    DxtBlock block;
    for (std::size_t i = 0; i < block.size(); ++i) block[i] = palette[choices >> 2 * i & 3];
    return block;
}

void ApplyDxt3Alpha(DxtBlock& block, std::uint64_t bits) {
    for (std::size_t i = 0; i < block.size(); ++i)
        block[i].setAProperty(static_cast<std::uint8_t>((bits >> 4 * i & 15) * 17));
}

void ApplyDxt5Alpha(DxtBlock& block, std::uint64_t bits) {
    std::array<int, 8> palette{static_cast<int>(bits & 255), static_cast<int>(bits >> 8 & 255), 0, 0, 0, 0, 0, 255};
    const int steps = palette[0] > palette[1] ? 7 : 5;
    for (int step = 1; step < steps; ++step) {
        palette[static_cast<std::size_t>(step) + 1] = DxtStep(palette[0], palette[1], step, steps);
    }
    for (std::size_t i = 0; i < block.size(); ++i) {
        block[i].setAProperty(static_cast<std::uint8_t>(palette[bits >> (16 + 3 * i) & 7]));
    }
}
}  // namespace

std::size_t DxtSize(int variant, int width, int height) {
    return static_cast<std::size_t>((width + 3) / 4) * static_cast<std::size_t>((height + 3) / 4) *
           (variant == 1 ? 8 : 16);
}

Image DecodeDxt(int variant, Bytes blocks, int width, int height) {
    const std::size_t area = CheckedArea(width, height);
    ByteReader reader(ByteReader(blocks).Take(DxtSize(variant, width, height)));
    Image image{width, height, std::vector<Xna::Color>(area)};
    for (std::ptrdiff_t top = 0; top < height; top += 4) {
        for (std::ptrdiff_t left = 0; left < width; left += 4) {
            const std::uint64_t alpha = variant == 1 ? 0 : reader.Read<std::uint64_t>();
            DxtBlock block = ReadDxtColors(reader, variant == 1);
            if (variant == 3) ApplyDxt3Alpha(block, alpha);
            if (variant == 5) ApplyDxt5Alpha(block, alpha);
            for (std::ptrdiff_t row = 0; row < 4 && top + row < height; ++row) {
                std::copy_n(block.begin() + row * 4, std::min<std::ptrdiff_t>(4, width - left),
                            image.Pixels.begin() + (top + row) * width + left);
            }
        }
    }
    return image;
}
}  // namespace Vantage::Formats
