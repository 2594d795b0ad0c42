#include "Graphics/Texels.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "Formats/Images/Dxt.hpp"
#include "Vantage/Detail/Flags.hpp"

namespace Vantage::Detail {
namespace {
enum class Number { Unsigned, Signed, Half, Float };

struct TexelLayout {
    std::size_t Bytes;
    Number Kind;
    std::array<int, 4> Bits;  // Of red, green, blue and alpha.
    std::array<int, 4> Shifts;
};
}  // namespace

static TexelLayout LayoutOf(SurfaceFormat format) {
    using enum Number;
    switch (format) {
        case SurfaceFormat::Bgr565: return {2, Unsigned, {5, 6, 5}, {11, 5, 0}};
        case SurfaceFormat::Bgra5551: return {2, Unsigned, {5, 5, 5, 1}, {10, 5, 0, 15}};
        case SurfaceFormat::Bgra4444: return {2, Unsigned, {4, 4, 4, 4}, {8, 4, 0, 12}};
        case SurfaceFormat::Dxt1: return {8, Unsigned, {}, {}};
        case SurfaceFormat::Dxt3:
        case SurfaceFormat::Dxt5: return {16, Unsigned, {}, {}};
        case SurfaceFormat::NormalizedByte2: return {2, Signed, {8, 8}, {0, 8}};
        case SurfaceFormat::NormalizedByte4: return {4, Signed, {8, 8, 8, 8}, {0, 8, 16, 24}};
        case SurfaceFormat::Rgba1010102: return {4, Unsigned, {10, 10, 10, 2}, {0, 10, 20, 30}};
        case SurfaceFormat::Rg32: return {4, Unsigned, {16, 16}, {0, 16}};
        case SurfaceFormat::Rgba64: return {8, Unsigned, {16, 16, 16, 16}, {0, 16, 32, 48}};
        case SurfaceFormat::Alpha8: return {1, Unsigned, {0, 0, 0, 8}, {}};
        case SurfaceFormat::Single: return {4, Float, {32}, {}};
        case SurfaceFormat::Vector2: return {8, Float, {32, 32}, {0, 32}};
        case SurfaceFormat::Vector4: return {16, Float, {32, 32, 32, 32}, {0, 32, 64, 96}};
        case SurfaceFormat::HalfSingle: return {2, Half, {16}, {}};
        case SurfaceFormat::HalfVector2: return {4, Half, {16, 16}, {0, 16}};
        case SurfaceFormat::HalfVector4:
        case SurfaceFormat::HdrBlendable: return {8, Half, {16, 16, 16, 16}, {0, 16, 32, 48}};
        default: return {4, Unsigned, {8, 8, 8, 8}, {0, 8, 16, 24}};
    }
}

int BlockSide(SurfaceFormat format) { return format >= SurfaceFormat::Dxt1 && format <= SurfaceFormat::Dxt5 ? 4 : 1; }

std::size_t ByteCount(SurfaceFormat format, int width, int height) {
    const auto blocks = [side = BlockSide(format)](int texels) {
        return static_cast<std::size_t>((texels + side - 1) / side);
    };
    return blocks(width) * blocks(height) * LayoutOf(format).Bytes;
}

// A half's exponent and fraction, moved to a float's places, are the same number over 2 to the 112th.
constexpr float HalfScale = 0x1p112F;
constexpr int HalfShift = 13;

static float Channel(Number kind, std::uint32_t value, std::uint32_t most) {
    switch (kind) {
        case Number::Signed: return static_cast<float>(static_cast<std::int8_t>(value)) / 127;
        case Number::Half:
            return std::bit_cast<float>((value & 0x8000) << 16 | (value & 0x7FFF) << HalfShift) * HalfScale;
        case Number::Float: return std::bit_cast<float>(value);
        default: return static_cast<float>(value) / static_cast<float>(most);
    }
}

static Color ToColor(const TexelLayout& layout, const std::uint8_t* texel) {
    std::array<std::uint32_t, 4> words{};
    std::memcpy(words.data(), texel, layout.Bytes);
    const float absent = layout.Bits[0] == 0 ? 0 : 1;  // Alpha8 is black; in other formats a missing channel is full.
    const auto channel = [&](std::size_t index) {
        if (layout.Bits[index] == 0) return absent;
        const std::uint32_t most = ~0U >> (32 - layout.Bits[index]);
        const auto shift = static_cast<std::size_t>(layout.Shifts[index]);
        return Channel(layout.Kind, words[shift / 32] >> shift % 32 & most, most);
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

Formats::Image ToImage(SurfaceFormat format, const void* texels, int width, int height) {
    const auto* bytes = static_cast<const std::uint8_t*>(texels);
    const std::size_t size = ByteCount(format, width, height);
    if (BlockSide(format) > 1)
        return Formats::DecodeDxt(1 + 2 * (Bits(format) - Bits(SurfaceFormat::Dxt1)), {bytes, size}, width, height);

    const TexelLayout layout = LayoutOf(format);
    Formats::Image image{width, height, std::vector<Color>(size / layout.Bytes)};
    for (Color& pixel : image.Pixels) {
        pixel = ToColor(layout, bytes);
        bytes += layout.Bytes;
    }
    return image;
}

void NarrowToHalves(std::uint8_t* floats, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        float value = 0;
        std::memcpy(&value, floats + index * sizeof value, sizeof value);
        // Infinity and NaN keep an exponent of all ones.
        const auto bits = std::bit_cast<std::uint32_t>(value / HalfScale);
        const auto half = static_cast<std::uint16_t>((bits >> 16 & 0x8000) | (bits >> HalfShift & 0x7FFF));
        std::memcpy(floats + index * sizeof half, &half, sizeof half);
    }
}
}  // namespace Vantage::Detail
