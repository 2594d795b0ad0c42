#include "Formats/Xnb/XnbTexture.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "Support/XnbWriter.hpp"

namespace XnbTests {
using namespace Vantage::Formats;
using Tests::XnbWriter;
using File = std::vector<std::uint8_t>;

static XnbTexture TextureOf(const File& file) {
    XnbReader reader(file);
    return ReadXnbTexture(reader);
}

TEST_CASE("XNB objects are known by their bare reader names", "[Xnb]") {
    const File file = XnbWriter{"A.B.ListReader`1[[System.Char, mscorlib, Version=4.0.0.0]]", "A.CharReader, A.B"}
                          .Bytes({1, 0, 2, 'a', 0xE2, 0x82, 0xAC, 0xAC, 0x02, 2, 3})
                          .File();
    XnbReader reader(file);
    CHECK(reader.BeginObject() == "ListReader");
    CHECK(reader.BeginObject() == "null");
    reader.ExpectObject("CharReader");
    CHECK(reader.ReadChar() == U'a');
    CHECK(reader.ReadChar() == U'\u20AC');
    CHECK(reader.ReadVarint() == 300);
    CHECK_THROWS_WITH(reader.ExpectObject("SongReader"), "it holds data for CharReader, not for SongReader");
    CHECK_THROWS_AS(reader.BeginObject(), FormatError);
}

TEST_CASE("Textures of XNA 3.1 and MonoGame's extra formats become XNA 4.0's", "[Xnb]") {
    CHECK(TextureOf(XnbWriter::Texture(1, 1, 1, {{1, 2, 3, 4}}).File(4)).Levels[0] == File{3, 2, 1, 4});
    CHECK(TextureOf(XnbWriter::Texture(20, 1, 1, {{1, 2, 3, 4}}).File()).Levels[0] == File{3, 2, 1, 255});
    CHECK(TextureOf(XnbWriter::Texture(30, 4, 4, {File(16)}).File(4)).Format == 5);
    for (const int format : {30, 35, 60}) {
        CHECK_THROWS_WITH(TextureOf(XnbWriter::Texture(format, 4, 4, {File(64)}).File()),
                          ContainsSubstring(Vantage::Join("surface format ", format)));
    }
}

TEST_CASE("An XNB file that claims absurd sizes is refused", "[Xnb]") {
    const auto claims = [](int width, int height, std::size_t levels) {
        return TextureOf(XnbWriter::Texture(0, width, height, std::vector(levels, File(4))).File());
    };
    CHECK_THROWS_WITH(claims(16385, 1, 1), ContainsSubstring("from 1 to 16384"));
    CHECK_THROWS_WITH(claims(1, -1, 1), ContainsSubstring("from 1 to 16384"));
    CHECK_THROWS_WITH(claims(16384, 16384, 1), ContainsSubstring("level 0 has 4 bytes"));
    CHECK_THROWS_WITH(claims(1, 1, 2), ContainsSubstring("cannot have 2 levels"));
    CHECK_THROWS_WITH(claims(1, 1, 0), ContainsSubstring("cannot have 0 levels"));
    CHECK_THROWS_WITH(TextureOf(XnbWriter::Wrap({0, 0}, 6, 0)), ContainsSubstring("version 6"));
    for (const std::uint8_t flags : File{0x40, 0x80}) {
        CHECK_THROWS_WITH(TextureOf(XnbWriter::Wrap({0, 0, 0, 0xF0, 0}, 5, flags)), ContainsSubstring("the limit is"));
        CHECK_THROWS_AS(TextureOf(XnbWriter::Wrap({0, 0, 0, 0x10, 0, 1, 0}, 5, flags)), FormatError);
        CHECK_THROWS_AS(TextureOf(XnbWriter::Wrap({0, 0, 0, 0}, 5, flags)), FormatError);
    }
}

TEST_CASE("LZX and LZ4 payloads are expanded", "[Xnb]") {
    if (!CanDecompressXnb()) return;
    // One LZX frame that holds a stored block: its type and length, three repeat distances, and the four bytes.
    const File lzx{4, 0, 0, 0, 0xFF, 0, 4, 0, 20, 0x00, 0x30, 0x40, 0x00, 1, 0,
                   0, 0, 1, 0, 0,    0, 1, 0, 0,  0,    0,    0,    7,    9};
    const File lz4{4, 0, 0, 0, 0x40, 0, 0, 7, 9};
    for (const File& file : {XnbWriter::Wrap(lzx, 5, 0x80), XnbWriter::Wrap(lz4, 5, 0x40)}) {
        CHECK(XnbReader(file).Read<std::uint16_t>() == 0x0907);
    }
}

TEST_CASE("Every XNB file of the corpus gives its expected payload", "[Xnb][external]") {
    for (const auto& row : Tests::ReadCorpus("xnb")) {
        if (row.at("compression") != "none" && !CanDecompressXnb()) continue;
        CAPTURE(row.at("file"));
        const File file = Tests::ReadBytes(row.at("path"));
        XnbReader reader(file);
        CHECK(reader.Platform() == row.at("platform")[0]);
        CHECK(reader.Version() == std::stoi(row.at("version")));
        CHECK(reader.Payload().size() == std::stoul(row.at("payload_bytes")));
        CHECK(Tests::CrcOf(reader.Payload()) == row.at("payload_crc"));
        CHECK(XnbReader(file).BeginObject() == row.at("reader"));

        const auto read = [&row](XnbReader& from) {
            if (row.at("reader") == "SpriteFontReader") from.BeginObject();
            return ReadXnbTexture(from);
        };
        if (row.at("width") == "-") {
            CHECK_THROWS_WITH(read(reader), ContainsSubstring(row.at("reader")));
        } else {
            const XnbTexture texture = read(reader);
            const std::map<std::string, int> formats{
                {"Color", 0}, {"Bgra4444", 3}, {"Dxt1", 4}, {"Dxt3", 5}, {"Dxt5", 6}};
            CHECK(texture.Format == formats.at(row.at("format")));
            CHECK(texture.Width == std::stoi(row.at("width")));
            CHECK(texture.Height == std::stoi(row.at("height")));
            CHECK(texture.Levels.size() == std::stoul(row.at("levels")));
            CHECK(Tests::CrcOf(texture.Levels[0]) == row.at("data_crc"));
        }
    }
}
}  // namespace XnbTests
