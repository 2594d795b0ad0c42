#include "Formats/Xnb/XnbTexture.hpp"

#include <algorithm>
#include <array>

#include "Formats/Images/Dxt.hpp"

namespace Vantage::Formats {
namespace {
constexpr int ColorFormat = 0;
constexpr int Dxt1Format = 4;
constexpr int Dxt3Format = 5;
constexpr int Dxt5Format = 6;
/// By SurfaceFormat. DXT has no size for one pixel.
constexpr std::array<std::size_t, 20> XnbPixelSizes{4, 2, 2, 2, 0, 0, 0, 2, 4, 4, 4, 8, 1, 4, 8, 16, 2, 4, 8, 8};

enum class ByteOrder { AsItIs, Bgra, Bgrx };

/// How a file's format number becomes one of XNA 4.0's.
struct StoredFormat {
    int Version;
    int Number;
    int Format;
    ByteOrder Order = ByteOrder::AsItIs;
};

StoredFormat FindStoredFormat(int version, int number) {
    if (version == 5 && static_cast<std::size_t>(number) < XnbPixelSizes.size()) return {version, number, number};
    static constexpr StoredFormat others[] = {
        // XNA 3.1.
        {4, 1, ColorFormat, ByteOrder::Bgra},
        {4, 28, Dxt1Format},
        {4, 30, Dxt3Format},
        {4, 32, Dxt5Format},
        // MonoGame's Bgr32 and Bgra32.
        {5, 20, ColorFormat, ByteOrder::Bgrx},
        {5, 21, ColorFormat, ByteOrder::Bgra},
    };
    for (const StoredFormat& other : others) {
        if (other.Version == version && other.Number == number) return other;
    }
    throw FormatError("surface format ", number, " is not supported; build the texture as Color or DXT");
}

std::size_t XnbLevelSize(int format, int width, int height) {
    if (format >= Dxt1Format && format <= Dxt5Format) return DxtSize(1 + 2 * (format - Dxt1Format), width, height);
    return CheckedArea(width, height) * XnbPixelSizes[static_cast<std::size_t>(format)];
}

void ToRgba(std::vector<std::uint8_t>& pixels, ByteOrder order) {
    if (order == ByteOrder::AsItIs) return;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        std::swap(pixels[at], pixels[at + 2]);
        if (order == ByteOrder::Bgrx) pixels[at + 3] = 255;
    }
}
}  // namespace

XnbTexture ReadXnbTexture(XnbReader& reader) {
    reader.ExpectObject("Texture2DReader");
    if (reader.Platform() == 'x') throw FormatError("the texture was built for the Xbox 360; build it for Windows");
    const StoredFormat stored = FindStoredFormat(reader.Version(), reader.Read<std::int32_t>());
    XnbTexture texture{stored.Format, reader.Read<std::int32_t>(), reader.Read<std::int32_t>(), {}};
    CheckedArea(texture.Width, texture.Height);

    const auto levels = reader.Read<std::int32_t>();
    if (levels < 1 || std::max(texture.Width, texture.Height) >> std::min(levels - 1, 31) == 0) {
        throw FormatError("a texture of ", texture.Width, " x ", texture.Height, " pixels cannot have ", levels,
                          " levels");
    }
    for (int level = 0; level < levels; ++level) {
        const Bytes data = reader.Take(reader.Read<std::uint32_t>());
        const std::size_t size =
            XnbLevelSize(texture.Format, std::max(texture.Width >> level, 1), std::max(texture.Height >> level, 1));
        if (data.size() < size) throw FormatError("level ", level, " has ", data.size(), " bytes, and needs ", size);
        ToRgba(texture.Levels.emplace_back(data.data(), data.data() + size), stored.Order);
    }
    return texture;
}
}  // namespace Vantage::Formats
