#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <sstream>

#include "Formats/Fonts/BMFont.hpp"
#include "Formats/Fonts/FontDescription.hpp"
#include "Formats/Fonts/FontFace.hpp"
#include "Formats/Fonts/XnaFonts.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "Support/Files.hpp"

namespace FontFormatTests {
using namespace Vantage::Formats;
using Vantage::Xna::Color;
using Vantage::Xna::Rectangle;
using Vantage::Xna::Vector2;

std::vector<std::uint8_t> DejaVu() {
    return Tests::ReadBytes(Tests::BuildPath("Samples/Content/Fonts/DejaVuSans.ttf"));
}

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

const std::string TextForm =
    "info face=\"Two Words\" size=-16\n"
    "common lineHeight=16 base=12 pages=2 packed=0\n"
    "page id=0 file=\"first page.png\"\n"
    "page id=1 file=second.png\n"
    "chars count=3\n"
    "char id=34 letter=\"\"\" x=1 y=2 width=3 height=4 xoffset=-1 yoffset=5 xadvance=6.5 page=1 chnl=15\n"
    "char id=65\tx=9 y=0 width=3 height=4 xoffset=0 yoffset=0 xadvance=7 page=0 chnl=15\n"
    "char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2\n"
    "kernings count=1\n"
    "kerning first=34 second=65 amount=-2\n";

const std::string Description = R"(<XnaContent><Asset Type="Graphics:FontDescription">
<FontName> Some Font </FontName><Size>13.5</Size><Spacing>2</Spacing><UseKerning>false</UseKerning>
<Style>Bold, Italic</Style><DefaultCharacter>*</DefaultCharacter><CharacterRegions>
<CharacterRegion><Start>b</Start><End>d</End></CharacterRegion>
<CharacterRegion><Start> </Start><End>&#32;</End></CharacterRegion>
<CharacterRegion><Start>a</Start><End>c</End></CharacterRegion>
</CharacterRegions></Asset></XnaContent>)";

TEST_CASE("A text BMFont reads the same however its lines end", "[Fonts]") {
    const std::string text = GENERATE(as<std::string>(), TextForm, "\xEF\xBB\xBF" + Replaced(TextForm, "\n", "\r\n"),
                                      Replaced(TextForm, "\n", "\r"), TextForm.substr(0, TextForm.size() - 1));
    const auto [font, pages] = DecodeBMFont(AsBytes(text));
    REQUIRE(font.Glyphs.size() == 3);
    CHECK(font.Settings.LineSpacing == 16);
    CHECK(font.Glyphs[0].Source == Rectangle(1, 2, 3, 4));
    CHECK(font.Glyphs[0].Metrics.Offset == Vector2(-1, 5));
    CHECK(font.Glyphs[0].Metrics.Advance == 6.5f);
    CHECK(pages.at(font.Glyphs[0].Page).File == "second.png");
    CHECK(pages.at(font.Glyphs[1].Page).File == "first page.png");
    CHECK(font.Glyphs[2].Code == PlaceholderCode);
    CHECK(font.Kerning.at(0).Amount == -2);
}

TEST_CASE("A broken BMFont gets an error that says what is wrong", "[Fonts]") {
    const auto read = [](const std::string& text) { return DecodeBMFont(AsBytes(text)); };
    CHECK_THROWS_WITH(read(Replaced(TextForm, "6.5", "6,5")), ContainsSubstring("line 6: char has xadvance=6,5"));
    CHECK_THROWS_WITH(read(Replaced(TextForm, "page=1", "page=7")), ContainsSubstring("page 7, which is not listed"));
    CHECK_THROWS_WITH(read(Replaced(TextForm, "page id=1", "page id=256")), ContainsSubstring("limit of 256"));
    CHECK_THROWS_WITH(read(Replaced(TextForm, "width=3", "width=-3")), ContainsSubstring("impossible size"));
    for (const char* lost : {"char id=65", "char id=-1", "kerning first"}) {
        CHECK_THROWS_WITH(read(TextForm.substr(0, TextForm.find(lost))), ContainsSubstring("cut short"));
    }
    CHECK_THROWS_WITH(read("hello"), ContainsSubstring("not a BMFont file"));
    CHECK_THROWS_WITH(read("BMF\x02"), ContainsSubstring("version 2"));
}

TEST_CASE("BMFont pages become premultiplied, whichever channel holds the glyphs", "[Fonts]") {
    const auto prepared = [](Color pixel, Color other, int channel) {
        Image image{2, 1, {pixel, other}};
        PrepareBMFontPage(image, channel);
        return image.Pixels[0];
    };
    CHECK(prepared(Color(255, 0, 255, 51), Color::Transparent, 0) == Color(51, 0, 51, 51));
    CHECK(prepared(Color(255, 255, 255, 51), Color::Transparent, 0) == Color(51, 51, 51, 51));
    CHECK(prepared(Color(51, 51, 51, 255), Color::Black, 0) == Color(51, 51, 51, 51));
    CHECK(prepared(Color(51, 51, 51, 51), Color::Transparent, 0) == Color(51, 51, 51, 51));
    for (const int channel : {1, 2, 4, 8}) {
        CHECK(prepared(Color(4, 2, 1, 8), Color::Black, channel) == Color(channel, channel, channel, channel));
    }

    const std::string packed = Replaced(Replaced(TextForm, "packed=0", "packed=1"), "page=1 chnl=15", "page=0 chnl=2");
    const auto [font, pages] = DecodeBMFont(AsBytes(packed));
    CHECK(pages.at(font.Glyphs[0].Page).Channel == 2);
    CHECK(pages.at(font.Glyphs[1].Page).Channel == 0);
}

TEST_CASE("A .spritefont gives its size in pixels and each character once", "[Fonts]") {
    const FontDescription font = DecodeFontDescription(AsBytes(Description));
    CHECK(font.FontName == "Some Font");
    CHECK(font.Size == 18);
    CHECK(font.Spacing == 2);
    CHECK_FALSE(font.UseKerning);
    CHECK((font.Style.Bold && font.Style.Italic));
    CHECK((font.DefaultCharacter == U'*'));
    CHECK(std::string(font.Characters.begin(), font.Characters.end()) == " *abcd");

    const auto read = [](const char* from, const char* to) {
        return DecodeFontDescription(AsBytes(Replaced(Description, from, to)));
    };
    CHECK(read("false", " True ").UseKerning);
    CHECK_FALSE(read("false", "0").UseKerning);
    CHECK_THROWS_WITH(read("13.5", "13,5"), ContainsSubstring("line 2: <Size> holds \"13,5\""));
    CHECK_THROWS_WITH(read(">d<", ">a<"), ContainsSubstring("ends before it starts"));
    CHECK_THROWS_WITH(read(">d<", ">126<"), ContainsSubstring("one character"));
    CHECK_THROWS_WITH(read("Italic", "Wavy"), ContainsSubstring("must be Regular"));
    CHECK_THROWS_WITH(read("FontName", "Name"), ContainsSubstring("needs a <FontName>"));
}

TEST_CASE("A JSON font names its texture, and a wrong one says where it is wrong", "[Fonts]") {
    const std::string text =
        R"({"type": "SpriteFont", "texture": "Fonts/page", "lineSpacing": 9, "defaultCharacter": "é!",
        "glyphs": [{"char": 233, "source": [1, 2, 3, 4], "crop": [5, 6, 7, 8], "kerning": [-1, 3, 2]}]})";
    const auto [font, texture] = DecodeJsonFont(AsBytes(text));
    CHECK(texture == "Fonts/page");
    CHECK((font.Settings.DefaultCharacter == char32_t{233}));
    CHECK(font.Glyphs.at(0).Metrics.Advance == 5);
    CHECK_THROWS_WITH(DecodeJsonFont(AsBytes(Replaced(text, "3, 4]", "3]"))), ContainsSubstring("line 2"));
    CHECK_THROWS_WITH(DecodeJsonFont(AsBytes(Replaced(text, "SpriteFont", "Model"))), ContainsSubstring("a Model"));
}

TEST_CASE("Kerning read from GPOS agrees with the same font's older kern table", "[Fonts]") {
    const std::vector<std::uint8_t> file = DejaVu();
    std::vector<std::uint8_t> withoutGpos = file;
    withoutGpos.at(AsChars(file).find("GPOS")) = 'F';
    const FontFace modern(file, 1024), old(withoutGpos, 1024);
    int kerned = 0, different = 0;
    for (char32_t a = ' '; a <= '~'; ++a) {
        for (char32_t b = ' '; b <= '~'; ++b) {
            const int amount = modern.Kerning(modern.FindGlyph(a), modern.FindGlyph(b));
            kerned += amount != 0;
            different += amount != old.Kerning(old.FindGlyph(a), old.FindGlyph(b));
        }
    }
    CHECK(kerned > 100);
    CHECK(different == 0);
}

TEST_CASE("A font whose GPOS table is damaged still draws", "[Fonts]") {
    const std::vector<std::uint8_t> file = DejaVu();
    const std::size_t entry = AsChars(file).find("GPOS");
    std::size_t table = 0;
    for (const std::uint8_t byte : Bytes(file).subspan(entry + 8, 4)) table = table << 8 | byte;
    std::mt19937 random(5);
    for (int round = 0; round < 20; ++round) {
        std::vector<std::uint8_t> damaged = file;
        for (int i = 0; i < 60; ++i) damaged.at(table + random() % 900) = static_cast<std::uint8_t>(random());
        FontFace face(damaged, 16);
        CHECK_NOTHROW(face.Kerning(face.FindGlyph('A'), face.FindGlyph('V')));
        CHECK(face.Render(face.FindGlyph('A')).value().Metrics.Advance == 11);
    }
}

TEST_CASE("A TTF that is cut short, or is asked for at an impossible size, is refused", "[Fonts]") {
    const std::vector<std::uint8_t> file = DejaVu();
    for (const std::ptrdiff_t size :
         {std::ptrdiff_t{0}, std::ptrdiff_t{20}, std::ssize(file) / 2, std::ssize(file) - 8}) {
        CHECK_THROWS_WITH(FontFace(Bytes(file.begin(), file.begin() + size), 16), ContainsSubstring("cut short"));
    }
    CHECK_THROWS_WITH(FontFace(std::vector<std::uint8_t>(100, 'x'), 16), ContainsSubstring("not a TrueType"));
    for (const float size : {0.0f, -3.0f, 1025.0f, std::nanf("")}) {
        CHECK_THROWS_WITH(FontFace(file, size), ContainsSubstring("between 1 and 1024"));
    }
}

TEST_CASE("Faces of one file share its bytes, until the last of them goes", "[Fonts]") {
    std::vector<std::uint8_t> file = DejaVu();
    FontFile::weak_type shared;
    {
        const FontFace small(file, 16), large(file, 48);
        shared = ShareFontFile(file);
        CHECK(shared.use_count() == 2);
        file.back() ^= 1;
        CHECK(*ShareFontFile(file) == file);
    }
    CHECK(shared.expired());
}

/// The "key=value key=value" column of a table of expected results.
std::map<std::string, std::string> Details(const std::string& column) {
    std::map<std::string, std::string> details;
    std::istringstream words(column);
    for (std::string word; words >> word;) details[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    return details;
}

std::string ChecksumOfGlyphs(const std::vector<BitmapFont::Glyph>& glyphs) {
    std::vector<std::array<int, 9>> rows;
    rows.reserve(glyphs.size());
    for (const auto& [code, page, source, metrics] : glyphs) {
        rows.push_back({static_cast<int>(code), source.X, source.Y, source.Width, source.Height,
                        static_cast<int>(metrics.Offset.X), static_cast<int>(metrics.Offset.Y),
                        static_cast<int>(metrics.Advance), static_cast<int>(page)});
    }
    std::sort(rows.begin(), rows.end());
    return Tests::CrcOf(rows);
}

TEST_CASE("Real fonts give their expected values", "[Fonts][external]") {
    auto rows = Tests::ReadCorpus("fonts");
    REQUIRE_FALSE(rows.empty());
    for (auto& row : rows) {
        CAPTURE(row["file"]);
        const std::vector<std::uint8_t> file = Tests::ReadBytes(row["path"]);
        auto details = Details(row["details"]);
        const auto number = [&details](const char* key) { return std::stod(details.at(key)); };
        if (row["kind"].starts_with("bmfont")) {
            const auto [font, pages] = DecodeBMFont(file);
            CHECK(font.Glyphs.size() == std::stoul(row["chars"]));
            CHECK(ChecksumOfGlyphs(font.Glyphs) == row["crc_chars"]);
            CHECK(font.Settings.LineSpacing == number("line_height"));
            CHECK(font.Kerning.size() == std::stoul(details["kernings"]));
            CHECK(pages.at(0).File == details["page"]);
        } else if (row["kind"] == "spritefont") {
            const FontDescription font = DecodeFontDescription(file);
            CHECK(font.FontName == row["face"]);
            CHECK(font.Characters.size() == std::stoul(row["chars"]));
            CHECK(font.Size == Approx(number("size") * 4 / 3));
            CHECK(font.Spacing == number("spacing"));
            CHECK(font.UseKerning == (details["use_kerning"] == "true"));
            CHECK(font.Style.Bold == details["style"].starts_with("Bold"));
            CHECK(font.DefaultCharacter.has_value() == (details["default"] != "none"));
        } else {
            FontFace face(file, 1000);
            const double scale = 1000 / number("units_per_em");
            const double line = number("ascent") - number("descent") + number("line_gap");
            CHECK(face.ListCharacters().size() == std::stoul(row["chars"]));
            CHECK(face.getAscent() == Approx(number("ascent") * scale).margin(1));
            CHECK(face.getLineSpacing() == Approx(line * scale).margin(1));
            CHECK(face.Render(face.FindGlyph('A')).value().Metrics.Advance ==
                  Approx(number("advance[65]") * scale).margin(0.5));
            if (row["face"].starts_with("Roboto")) CHECK(face.Kerning(face.FindGlyph('A'), face.FindGlyph('V')) < 0);
        }
    }
}

TEST_CASE("Real XNB fonts give their expected values", "[Fonts][external]") {
    int fonts = 0;
    for (auto& row : Tests::ReadCorpus("xnb")) {
        if (row["reader"] != "SpriteFontReader" || (row["compression"] != "none" && !CanDecompressXnb())) continue;
        CAPTURE(row["file"]);
        ++fonts;
        const std::vector<std::uint8_t> file = Tests::ReadBytes(row["path"]);
        auto details = Details(row["details"]);
        const auto [font, texture] = DecodeXnbFont(file);
        const auto text = [](char32_t code) { return std::to_string(static_cast<unsigned>(code)); };
        CHECK(texture.Width == std::stoi(row["width"]));
        CHECK(texture.Height == std::stoi(row["height"]));
        CHECK(texture.Levels.at(0).size() == std::stoul(row["data_bytes"]));
        REQUIRE(font.Glyphs.size() == std::stoul(row["glyphs"]));
        CHECK(text(font.Glyphs.front().Code) + ".." + text(font.Glyphs.back().Code) == details["chars"]);
        CHECK(font.Settings.LineSpacing == std::stoi(details["line_spacing"]));
        CHECK(font.Settings.Spacing == std::stof(details["spacing"]));
        CHECK((font.Settings.DefaultCharacter ? text(*font.Settings.DefaultCharacter) : "none") == details["default"]);

        float left = 0, width = 0, right = 0;
        std::istringstream(Replaced(details["kerning[65]"], ",", " ")) >> left >> width >> right;
        const GlyphMetrics& metrics = font.Glyphs.at('A' - font.Glyphs.front().Code).Metrics;
        CHECK(metrics.Bearing == left);
        CHECK(metrics.Advance == width + right);
    }
    CHECK(fonts > 0);
}
}  // namespace FontFormatTests
