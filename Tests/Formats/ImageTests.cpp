#include <algorithm>
#include <random>

#include "Formats/Images/Dxt.hpp"
#include "Formats/Images/Image.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"

namespace ImageTests {
using namespace Vantage::Formats;
using Vantage::Xna::Color;
using File = std::vector<std::uint8_t>;

static Image Noise(int width, int height) {
    std::mt19937 random(7);
    Image image{width, height, std::vector<Color>(CheckedArea(width, height))};
    for (Color& pixel : image.Pixels) pixel.setPackedValueProperty(static_cast<std::uint32_t>(random()));
    return image;
}

static File FileOf(std::string_view header, const File& rest = {}) {
    File file(header.begin(), header.end());
    file.insert(file.end(), rest.begin(), rest.end());
    return file;
}

TEST_CASE("PNG keeps every pixel, and JPEG nearly keeps a flat colour", "[Image]") {
    const Image noise = Noise(37, 5);
    const Image png = DecodeImage(EncodePng(noise));
    CHECK(png.Width == 37);
    CHECK(png.Pixels == noise.Pixels);

    const Image jpeg = DecodeImage(EncodeJpeg({8, 8, std::vector(64, Color(200, 100, 50, 255))}));
    CHECK(jpeg.Pixels[9].getRProperty() == Approx(200).margin(2));
    CHECK(jpeg.Pixels[9].getBProperty() == Approx(50).margin(2));
}

TEST_CASE("An image that is cut short anywhere is refused, never partly loaded", "[Image]") {
    const File tga{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0, 1, 2, 3, 4, 5, 6};
    const File ppm = FileOf("P6 8 8 255\n", File(192, 9));
    const File hdr =
        FileOf("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n", {2, 2, 0, 8, 136, 9, 136, 9, 136, 9, 136, 128});
    CHECK(DecodeImage(tga).Pixels == std::vector{Color(3, 2, 1), Color(6, 5, 4)});
    for (const File& file : {tga, ppm, hdr, EncodePng(Noise(9, 9)), EncodeJpeg(Noise(9, 9))}) {
        CHECK_NOTHROW(DecodeImage(file));
        for (std::size_t length = 0; length < file.size(); ++length) {
            CAPTURE(file.size(), length);
            CHECK_THROWS_AS(DecodeImage(Bytes(file).first(length)), FormatError);
        }
    }
}

TEST_CASE("An image that is damaged, unknown or absurdly large says so", "[Image]") {
    CHECK_THROWS_WITH(DecodeImage(FileOf("P6 16385 1 255\n")), ContainsSubstring("16385 x 1"));
    CHECK_THROWS_WITH(DecodeImage(FileOf("P6 16000 16000 255\n")), ContainsSubstring("cannot hold"));
    CHECK_THROWS_WITH(DecodeImage(FileOf("P6 1 1 65535\n123456")), ContainsSubstring("16-bit"));
    CHECK_THROWS_WITH(DecodeImage(FileOf("version https://git-lfs")), ContainsSubstring("not a PNG"));
    File png = EncodePng(Noise(9, 9));
    png[png.size() / 2] ^= 1;
    CHECK_THROWS_WITH(DecodeImage(png), ContainsSubstring("damaged"));
}

TEST_CASE("A JPEG with too many Huffman codes is refused", "[Image]") {
    File jpeg = EncodeJpeg(Noise(9, 9));
    const auto counts = static_cast<std::ptrdiff_t>(AsChars(jpeg).find("\xFF\xC4")) + 5;
    std::fill_n(jpeg.begin() + counts, 16, 255);
    CHECK_THROWS_WITH(DecodeImage(jpeg), ContainsSubstring("4080 codes"));
}

TEST_CASE("Premultiply agrees with Color::FromNonPremultiplied for every value and alpha", "[Image]") {
    Image image{256, 256, {}};
    std::vector<Color> expected;
    for (int i = 0; i < 256 * 256; ++i) {
        image.Pixels.emplace_back(i % 256, 255 - i % 256, i * 7 % 256, i / 256);
        expected.push_back(Color::FromNonPremultiplied(i % 256, 255 - i % 256, i * 7 % 256, i / 256));
    }
    Premultiply(image);
    CHECK((image.Pixels == expected));
}

TEST_CASE("Resize averages when it shrinks and interpolates when it grows", "[Image]") {
    const auto grey = [](int value) { return Color(value, value, value, 255); };
    const Image image{2, 1, {grey(0), grey(200)}};
    CHECK(Resize(image, 1, 1).Pixels == std::vector{grey(100)});
    CHECK(Resize(image, 4, 1).Pixels == std::vector{grey(0), grey(50), grey(150), grey(200)});
    CHECK(Resize({1, 3, {grey(0), grey(30), grey(90)}}, 1, 2).Pixels == std::vector{grey(10), grey(70)});
    CHECK(Resize({2, 2, {Color(255, 0, 1, 8), Color(255, 4, 1, 8), Color(255, 8, 0, 8), Color(255, 0, 0, 200)}}, 1, 1)
              .Pixels == std::vector{Color(255, 3, 1, 56)});
    CHECK(Resize(Noise(5, 3), 5, 3).Pixels == Noise(5, 3).Pixels);
}

TEST_CASE("DXT blocks give their colours and alphas", "[Image]") {
    const File redToBlue{0x00, 0xF8, 0x1F, 0x00, 0b11'10'01'00, 0, 0, 0};
    const File blueToRed{0x1F, 0x00, 0x00, 0xF8, 0b11'10'01'00, 0, 0, 0};
    CHECK(DecodeDxt(1, redToBlue, 4, 1).Pixels ==
          std::vector{Color(255, 0, 0), Color(0, 0, 255), Color(170, 0, 85), Color(85, 0, 170)});
    CHECK(DecodeDxt(1, blueToRed, 4, 1).Pixels ==
          std::vector{Color(0, 0, 255), Color(255, 0, 0), Color(127, 0, 127), Color(0, 0, 0, 0)});

    const auto alphas = [&](int variant, File block) {
        block.insert(block.end(), blueToRed.begin(), blueToRed.end());
        std::vector<int> values;
        for (const Color pixel : DecodeDxt(variant, block, 4, 1).Pixels) values.push_back(pixel.getAProperty());
        return values;
    };
    CHECK(alphas(3, {0x10, 0xF8, 0, 0, 0, 0, 0, 0}) == std::vector{0, 17, 136, 255});
    // The four pixels choose entries 1, 2, 6 and 7.
    CHECK(alphas(5, {140, 70, 0b10'010'001, 0b111'1, 0, 0, 0, 0}) == std::vector{70, 130, 90, 80});
    CHECK(alphas(5, {50, 100, 0b10'010'001, 0b111'1, 0, 0, 0, 0}) == std::vector{100, 60, 0, 255});
    CHECK_THROWS_AS(DecodeDxt(1, redToBlue, 5, 1), FormatError);
}

TEST_CASE("Every image of the corpus gives its expected pixels", "[Image][external]") {
    for (const auto& row : Tests::ReadCorpus("images")) {
        CAPTURE(row.at("file"));
        const File file = Tests::ReadBytes(row.at("path"));
        const Image image = DecodeImage(file);
        CHECK(image.Width == std::stoi(row.at("width")));
        CHECK(image.Height == std::stoi(row.at("height")));
        if (row.at("crc_rgba") != "-") CHECK(Tests::CrcOf(image.Pixels) == row.at("crc_rgba"));
        CHECK(Tests::DistanceFromMean(image.Pixels, row.at("mean_rgba")) <= 1);
    }
}
}  // namespace ImageTests
