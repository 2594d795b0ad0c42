#include <bit>

#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "Support/Environment.hpp"
#include "Support/TestFonts.hpp"
#include "Support/XnbWriter.hpp"
#include "System/ArgumentException.hpp"
#include "System/IO/MemoryStream.hpp"
#include "Vantage/HotReload.hpp"

namespace FontLoaderTests {
using Vantage::Xna::Color;
using Vantage::Xna::Vector2;
using Vantage::Xna::Content::ContentLoadException;

std::string Describe(const std::string& name, const std::string& more = "", const std::string& size = "12") {
    return "<XnaContent><Asset><FontName>" + name + "</FontName><Size>" + size + "</Size>" + more +
           "<CharacterRegions><CharacterRegion><Start>&#32;</Start><End>~</End></CharacterRegion></CharacterRegions>"
           "</Asset></XnaContent>";
}

const std::string TwoPages =
    "common lineHeight=8\npage id=0 file=red.png\npage id=1 file=Pages\\blue.png\n"
    "char id=97 x=0 y=0 width=2 height=2 xoffset=1 yoffset=3 xadvance=10 page=0\n"
    "char id=128512 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=6 page=1\n"
    "char id=-1 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=200 page=0\n"
    "kerning first=97 second=128512 amount=-3\nkerning first=97 second=97 amount=300\n";

TEST_CASE_METHOD(Tests::TestFonts, "A TTF loads at 16 pixels unless told otherwise, once for each size", "[Fonts]") {
    const auto plain = Files.Content.Load<SpriteFont>("Sans");
    CHECK(plain == Load("Sans", {.Size = 16}));
    CHECK(plain.MeasureString("A") == Vector2(11, 19));
    CHECK(Load("sans.ttf", {.Size = 64}).MeasureString("A") == Vector2(44, 75));
    CHECK_THROWS_WITH(Load("Sans", {.Size = 0}), ContainsSubstring("between 1 and 1024"));
    CHECK_THROWS_WITH(Load("Sans", {.Fallbacks = {"Absent"}}), ContainsSubstring("Absent"));
    Files.Folder.Write("Bad.otf", "not a font at all");
    CHECK_THROWS_WITH(Load("Sans", {.Fallbacks = {"Bad"}}), ContainsSubstring("in \"Bad.otf\": it is not a TrueType"));
}

TEST_CASE_METHOD(Tests::TestFonts, "A .spritefont has its own characters, style and spacing, and no pairs", "[Fonts]") {
    const auto load = [this](const std::string& name, const std::string& more) {
        Files.Folder.Write(name + ".spritefont", Describe("Sans", more));
        return Load(name);
    };
    const SpriteFont plain = load("Plain", "");
    CHECK(plain.getCharactersProperty().size() == 95);
    CHECK(plain.MeasureString("AV") == Vector2(22, 19));
    CHECK(Picture(plain, "Hello") == Picture(Load("Sans"), "Hello"));
    CHECK_THROWS_AS(plain.MeasureString("é"), System::ArgumentException);
    CHECK_THROWS_WITH(Load("Plain", {.Size = 20}), ContainsSubstring("fixes its size"));

    CHECK(load("Spaced", "<Spacing>3</Spacing><DefaultCharacter>A</DefaultCharacter>").MeasureString("éV").X == 25);
    CHECK(load("Tight", "<UseKerning>false</UseKerning>").MeasureString("HH").X < plain.MeasureString("HH").X);
    CHECK(Picture(load("Bold", "<Style>Bold</Style>"), "H").Count(Color::White) >
          Picture(plain, "H").Count(Color::White));
}

TEST_CASE_METHOD(Tests::TestFonts, "A .spritefont can name an installed family", "[Fonts]") {
    Files.Folder.Write("Share/fonts/any name.TTF", Tests::ReadBytes(Files.Folder.Path("Sans.ttf")));
    const Tests::ScopedVariable userFonts("XDG_DATA_HOME", Files.Folder.Path("Share"));
    Files.Folder.Write("Installed.spritefont", Describe("dejavu sans"));
    CHECK(Picture(Load("Installed"), "Hello") == Picture(Load("Sans"), "Hello"));
    Files.Folder.Write("Absent.spritefont", Describe("No Such Family"));
    CHECK_THROWS_WITH(Load("Absent"), ContainsSubstring("\"No Such Family\" is not installed"));
}

TEST_CASE_METHOD(Tests::TestFonts, "A BMFont draws from its pages, with its pairs and its own fallback", "[Fonts]") {
    Files.Folder.Write("Fonts/Two.fnt", TwoPages);
    CHECK_THROWS_WITH(Load("Fonts/Two"), ContainsSubstring("red.png"));
    Tests::Pixels{2, 2, std::vector(4, Color::Red)}.Save(Files.Folder.Path("Fonts/red.png"));
    Tests::Pixels{2, 2, std::vector(4, Color::Blue)}.Save(Files.Folder.Write("Fonts/pages/blue.png", ""));

    const SpriteFont font = Load("Fonts/Two");
    const Tests::Pixels picture = Picture(font, "a\xF0\x9F\x98\x80");
    CHECK(picture.At(1, 3) == Color::Red);
    CHECK(picture.At(7, 0) == Color::Blue);
    CHECK(picture.Count(Color::Black) == 128 * 96 - 8);
    CHECK(font.MeasureString("aaa") == Vector2(630, 8));
    CHECK(font.MeasureString("z").X == 200);
}

TEST_CASE_METHOD(Tests::TestFonts, "An XNB font loads from an override of OpenStream, with no extension", "[Fonts]") {
    struct Packed final : Vantage::Xna::Content::ContentManager {
        using ContentManager::ContentManager;
        std::unique_ptr<System::IO::Stream> OpenStream(const std::string& /*name*/) override {
            Tests::XnbWriter font{"SpriteFontReader", "Texture2DReader", "ListReader"};
            font.Bytes({1, 2}).Ints({0, 1, 1, 1, 4, -1});
            font.Bytes({3}).Ints({1, 0, 0, 1, 1}).Bytes({3}).Ints({1, 0, 0, 1, 1}).Bytes({3}).Ints({1}).Bytes({'a'});
            font.Ints({9, 0}).Bytes({3}).Ints({1, 0, std::bit_cast<int>(5.0f), 0}).Bytes({0});
            return std::make_unique<System::IO::MemoryStream>(font.File());
        }
    };
    CHECK(Packed(&Files.Services).Load<SpriteFont>("Hud").MeasureString("aa") == Vector2(10, 9));
}

TEST_CASE_METHOD(Tests::TestFonts, "Hot reload changes a font in use, and a broken file changes nothing", "[Fonts]") {
    Files.Folder.Write("Hud.spritefont", Describe("Sans"));
    SpriteFont font = Load("Hud");
    font.setSpacingProperty(1);
    int errors = 0;
    Vantage::HotReload reload(Files.Content, [&errors](const ContentLoadException&) { ++errors; });
    CHECK(font.MeasureString("AA") == Vector2(23, 19));

    Files.Folder.Write("Hud.spritefont", Describe("Sans", "", "48.0"));
    CHECK(reload.ReloadChanged() == 1);
    CHECK(font.MeasureString("AA") == Vector2(89, 75));
    const Tests::Pixels large = Picture(font, "A");
    CHECK(large == Picture(Load("Sans", {.Size = 64}), "A"));

    Vantage::Unload<SpriteFont>(Files.Content, "Sans", {.Size = 64});
    Files.Folder.Write("Sans.ttf", Tests::ReadText(Files.Folder.Path("Sans.ttf")).substr(0, 300000));
    CHECK(reload.ReloadChanged() + reload.ReloadChanged() == 0);
    CHECK(errors == 1);
    CHECK(Picture(font, "A") == large);
    CHECK(Picture(font, "B").Count(Color::White) > 0);
}

TEST_CASE_METHOD(Tests::TestFonts, "Real fonts of every kind load and draw", "[Fonts][external]") {
    Vantage::Xna::Content::ContentManager content(&Files.Services, Tests::ExternalPath("corpus"));
    std::vector<std::string> names{"xnb/monogame/Roboto", "xnb/monogame/Motorwerk", "xnb/monogame/fontMenuBold01"};
    for (auto& row : Tests::ReadCorpus("fonts")) {
        if (row["face"] != "Arial Bold") names.push_back("fonts/" + row["file"]);
    }
    for (const std::string& name : names) {
        CAPTURE(name);
        const int ink = 128 * 96 - Picture(content.Load<SpriteFont>(name), "FJ", {10, 10}).Count(Color::Black);
        CHECK(ink > 20);
    }

    // The same description, as MonoGame's pipeline built it.
    const auto built = content.Load<SpriteFont>("xnb/monogame/Roboto");
    const auto described = content.Load<SpriteFont>("fonts/monogame/Roboto");
    CHECK(described.getLineSpacingProperty() == built.getLineSpacingProperty());
    for (char letter = ' '; letter <= '~'; ++letter) {
        const std::string text{'A', letter};
        CAPTURE(text);
        CHECK(described.MeasureString(text).X == built.MeasureString(text).X);
    }
}

TEST_CASE_METHOD(Tests::TestFonts, "A fallback supplies what the first font lacks, and no more", "[Fonts][external]") {
    Files.Folder.Write("Fonts/Small.ttf", Tests::ReadBytes(Tests::ExternalPath("corpus/fonts/sfml/tuffy.ttf")));
    const SpriteFont alone = Load("Fonts/Small"), backed = Load("Fonts/Small", {.Fallbacks = {"Sans"}});
    CHECK(Picture(backed, "Hello") == Picture(alone, "Hello"));
    CHECK(backed.MeasureString("Жук").X == Load("Sans").MeasureString("Жук").X);
    CHECK(backed.MeasureString("Жук").X != alone.MeasureString("Жук").X);
}
}  // namespace FontLoaderTests
