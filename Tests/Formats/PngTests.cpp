#include <libdeflate.h>

#include <array>
#include <random>

#include "Formats/Images/Image.hpp"
#include "Support/Catch.hpp"

namespace PngTests {
using namespace Vantage::Formats;
using Vantage::Xna::Color;
using File = std::vector<std::uint8_t>;

static void Append(File& file, std::size_t value, int bytes) {
    while (bytes-- > 0) file.push_back(static_cast<std::uint8_t>(value >> 8 * bytes));
}

static void AppendChunk(File& file, std::string_view type, File data) {
    Append(file, data.size(), 4);
    data.insert(data.begin(), type.begin(), type.end());
    file.insert(file.end(), data.begin(), data.end());
    Append(file, libdeflate_crc32(0, data.data(), data.size()), 4);
}

/// A PNG of random samples and filters, written the slow way that the specification describes.
struct RandomPng {
    std::size_t Type, Channels, Depth, Width, Height;
    bool Interlaced, Transparency;
    std::mt19937 Random{static_cast<unsigned>(Type * 100 + Depth + Width)};
    std::vector<std::size_t> Samples = {};
    std::vector<Color> Expected = {};

    static Color PaletteEntry(std::size_t index, bool transparency) {
        const auto i = static_cast<int>(index);
        return {i, 255 - i, i / 2, transparency && i == 0 ? 77 : 255};
    }

    [[nodiscard]] Color ColorAt(std::size_t pixel) const {
        const auto samples = std::span(Samples).subspan(pixel * Channels, Channels);
        if (Type == 3) return PaletteEntry(samples[0], Transparency);
        const auto byte = [&](std::size_t i) {
            return static_cast<int>(Depth == 16 ? samples[i] / 256 : samples[i] * 255 / ((1U << Depth) - 1));
        };
        const bool keyed = Transparency && std::equal(samples.begin(), samples.end(), Samples.begin());
        const int alpha = Type >= 4 ? byte(Channels - 1) : (keyed ? 0 : 255);
        return Channels < 3 ? Color(byte(0), byte(0), byte(0), alpha) : Color(byte(0), byte(1), byte(2), alpha);
    }

    void AppendFiltered(File& rows, const File& row, const File& above) {
        const std::size_t filter = Random() % 5;
        const std::size_t back = (Channels * Depth + 7) / 8;
        Append(rows, filter, 1);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const int a = i < back ? 0 : row[i - back];
            const int b = above.empty() ? 0 : above[i];
            const int c = i < back || above.empty() ? 0 : above[i - back];
            const int paeth =
                std::min({a, b, c}, [&](int x, int y) { return std::abs(a + b - c - x) < std::abs(a + b - c - y); });
            rows.push_back(static_cast<std::uint8_t>(row[i] - std::array{0, a, b, (a + b) / 2, paeth}[filter]));
        }
    }

    File Rows() {
        constexpr std::string_view passOf = "1646264677777777565656567777777736463646777777775656565677777777";
        File rows;
        for (char pass = '1'; pass <= (Interlaced ? '7' : '1'); ++pass) {
            File above;
            for (std::size_t y = 0; y < Height; ++y) {
                File row;
                std::size_t bits = 0;
                for (std::size_t i = 0; i < Width * Channels; ++i) {
                    if (Interlaced && passOf[y % 8 * 8 + i / Channels % 8] != pass) continue;
                    for (std::size_t bit = Depth; bit-- > 0; ++bits) {
                        row.resize(bits / 8 + 1);
                        if (Samples[y * Width * Channels + i] >> bit & 1)
                            row.back() |= static_cast<std::uint8_t>(128 >> bits % 8);
                    }
                }
                if (row.empty()) continue;
                AppendFiltered(rows, row, above);
                above = row;
            }
        }
        return rows;
    }

    File Write() {
        for (std::size_t i = 0; i < Width * Height * Channels; ++i) Samples.push_back(Random() % (1U << Depth));
        for (std::size_t pixel = 0; pixel < Width * Height; ++pixel) Expected.push_back(ColorAt(pixel));

        File file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'}, header, palette, key;
        for (const std::size_t side : {Width, Height}) Append(header, side, 4);
        Append(header, Depth << 8 | Type, 2);
        Append(header, Interlaced ? 1 : 0, 3);
        AppendChunk(file, "IHDR", header);
        AppendChunk(file, "tEXt", {'a', 0, 'b'});
        for (std::size_t i = 0; i < 256; ++i) Append(palette, i << 16 | (255 - i) << 8 | i / 2, 3);
        if (Type == 3) AppendChunk(file, "PLTE", palette);
        for (std::size_t i = 0; i < Channels; ++i) Append(key, Samples[i], 2);
        if (Transparency && Type < 4) AppendChunk(file, "tRNS", Type == 3 ? File{77} : key);

        const File rows = Rows();
        File packed(rows.size() + 100);
        libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
        packed.resize(libdeflate_zlib_compress(compressor, rows.data(), rows.size(), packed.data(), packed.size()));
        libdeflate_free_compressor(compressor);
        AppendChunk(file, "IDAT", {packed.begin(), packed.begin() + 3});
        AppendChunk(file, "IDAT", {packed.begin() + 3, packed.end()});
        AppendChunk(file, "IEND", {});
        return file;
    }
};

TEST_CASE("PNG of every colour type, depth, filter and interlacing gives its pixels", "[Png]") {
    const std::vector<std::array<std::size_t, 3>> layouts{{0, 1, 1}, {0, 1, 2},  {0, 1, 4},  {0, 1, 8}, {0, 1, 16},
                                                          {2, 3, 8}, {2, 3, 16}, {3, 1, 1},  {3, 1, 2}, {3, 1, 4},
                                                          {3, 1, 8}, {4, 2, 8},  {4, 2, 16}, {6, 4, 8}, {6, 4, 16}};
    for (const auto& layout : layouts) {
        for (const std::size_t width : {1U, 3U, 19U}) {
            for (int variant = 0; variant < 4; ++variant) {
                CAPTURE(layout, width, variant);
                RandomPng png{layout[0], layout[1], layout[2], width, 21 - width, variant % 2 == 1, variant >= 2};
                const File file = png.Write();
                CHECK(DecodeImage(file).Pixels == png.Expected);
            }
        }
    }
}

TEST_CASE("A PNG with any one byte changed is refused or, if the byte does not matter, the same", "[Png]") {
    RandomPng png{3, 1, 4, 9, 9, true, false};
    const File whole = png.Write();
    std::size_t refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CAPTURE(at);
        File file = whole;
        file[at] ^= 0x11;
        try {
            const Image image = DecodeImage(file);
            CHECK(image.Pixels == png.Expected);
        } catch (const FormatError&) {
            ++refused;
        }
    }
    CHECK(refused > whole.size() * 9 / 10);
}

TEST_CASE("A PNG whose header claims more than its data holds is refused", "[Png]") {
    const auto claiming = [](std::size_t side) {
        const File whole = RandomPng{6, 4, 8, 2, 2, false, false}.Write();
        File file(whole.begin(), whole.begin() + 8), header;
        Append(header, side, 4);
        Append(header, side, 4);
        header.insert(header.end(), {8, 6, 0, 0, 0});
        AppendChunk(file, "IHDR", header);
        file.insert(file.end(), whole.begin() + 33, whole.end());
        return DecodeImage(file);
    };
    CHECK(claiming(2).Width == 2);
    CHECK_THROWS_WITH(claiming(3), ContainsSubstring("damaged"));
    CHECK_THROWS_WITH(claiming(16384), ContainsSubstring("cannot hold"));
    CHECK_THROWS_WITH(claiming(0xFFFFFFFF), ContainsSubstring("from 1 to 16384"));
}
}  // namespace PngTests
