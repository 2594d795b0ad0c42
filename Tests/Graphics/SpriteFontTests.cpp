#include <algorithm>
#include <random>

#include "Graphics/Common.hpp"
#include "Support/TestFonts.hpp"
#include "System/ArgumentException.hpp"
#include "System/Utf8.hpp"
#include "Vantage/TextLayout.hpp"

namespace SpriteFontTests {
using Vantage::TextAlignment;

/// Every glyph but the space is a white square of 4 pixels, and every advance is 5. Lines are 6 apart.
struct Squares : Tests::TestFonts {
    Squares() {
        Pixels{4, 4, std::vector(16, Color::White)}.Save(Files.Folder.Path("square.png"));
        std::string glyphs = R"({"char": 32, "source": [0, 0, 0, 0], "crop": [0, 0, 0, 6], "kerning": [0, 5, 0]})";
        for (const char32_t code : std::u32string(U"abcd?-5\u00A0\u65E5\u3002")) {
            glyphs += R"(, {"char": )" + std::to_string(static_cast<unsigned>(code)) +
                      R"(, "source": [0, 0, 4, 4], "crop": [0, 0, 4, 6], "kerning": [0, 4, 1]})";
        }
        Files.Folder.Write("Squares.font.json",
                           R"({"texture": "square", "lineSpacing": 6, "glyphs": [)" + glyphs + "]}");
        Font = Load("Squares");
    }
    SpriteFont Font;
};

TEST_CASE_METHOD(Squares, "A missing glyph throws, unless there is a default character", "[SpriteFont]") {
    CHECK_THROWS_AS(Batch.DrawString(Font, "a", {}, Color::White), System::InvalidOperationException);
    Batch.Begin();
    CHECK_THROWS_AS(Batch.DrawString(Font, "az", {}, Color::White), System::ArgumentException);
    Batch.End();
    CHECK_THROWS_AS(Font.MeasureString("a\tb"), System::ArgumentException);
    CHECK_THROWS_WITH(Font.MeasureString("é"), ContainsSubstring("MeasureString: the font has no 'é' (U+00E9)"));

    CHECK_NOTHROW(Font.setDefaultCharacterProperty(u'#'));
    CHECK_THROWS_WITH(Font.MeasureString("z"), ContainsSubstring("nor its default character, '#'"));
    Font.setDefaultCharacterProperty(u'?');
    CHECK(Font.MeasureString("\xF0\x9F\x98\x80") == Vector2(5, 6));
    CHECK(Picture(Font, "\xF0\x9F\x98\x80").Count(Color::White) == 16);
}

TEST_CASE_METHOD(Squares, "Copies of a font share its settings, and an empty one throws", "[SpriteFont]") {
    SpriteFont copy = Font;
    copy.setSpacingProperty(2);
    copy.setLineSpacingProperty(10);
    CHECK(Font.MeasureString("ab\nc") == Vector2(12, 20));
    CHECK(Font.getSpacingProperty() == 2);
    CHECK_FALSE(Font.getDefaultCharacterProperty());
    const std::vector<char16_t>& characters = Font.getCharactersProperty();
    CHECK((std::u16string(characters.begin(), characters.end()) == u" -5?abcd\u00A0\u3002\u65E5"));
    CHECK_THROWS_AS(SpriteFont().MeasureString("a"), System::InvalidOperationException);
}

TEST_CASE_METHOD(Tests::TestFonts, "A TTF kerns, and draws a placeholder for what it lacks", "[SpriteFont]") {
    SpriteFont font = Load("Sans", {.Size = 32});
    const auto width = [&font](const char* text) { return font.MeasureString(text).X; };
    CHECK(font.getLineSpacingProperty() == 37);
    CHECK(width("AV") == width("A") + width("V") - 2);
    CHECK(width("\t") == 4 * width(" "));
    CHECK(width("\xEF\xBB\xBFHi") == width("Hi"));
    CHECK(Picture(font, "日").Count(Color::White) > 50);
    CHECK(Picture(font, "日") == Picture(font, "本"));
    CHECK(Picture(font, "a\xFF\xE2\x82") == Picture(font, "a\xEF\xBF\xBD\xEF\xBF\xBD"));
    font.setDefaultCharacterProperty(u'?');
    CHECK(Picture(font, "日") == Picture(font, "?"));
}

TEST_CASE_METHOD(Tests::TestFonts, "Glyphs added in mid-batch, on new pages, look as they do alone", "[SpriteFont]") {
    const SpriteFont busy = Load("Sans", {.Size = 40}), fresh = Load("Sans", {.Size = 40, .Fallbacks = {"Sans"}});
    std::string many;
    for (char32_t code = 0xA1; code < 0x900; ++code) Vantage::AppendUtf8(many, code);
    const Pixels crowded = Picture([&] {
        Batch.DrawString(busy, "Tog", {0, 0}, Color::White);
        Batch.DrawString(busy, many, {0, 500}, Color::White);
        Batch.DrawString(busy, "AV€", {0, 47}, Color::White);
    });
    CHECK(crowded.Count(Color::White) > 300);
    CHECK(crowded == Picture(fresh, "Tog\nAV€"));
    CHECK(busy.MeasureString("AVAWAY") == fresh.MeasureString("AVAWAY"));
}

TEST_CASE_METHOD(Squares, "A TTF stays crisp between pixels, and draws the same in Immediate mode", "[SpriteFont]") {
    const SpriteFont sans = Load("Sans");
    CHECK(Picture(sans, "Score", {10.4f, 9.6f}) == Picture(sans, "Score", {10, 10}));

    Batch.Begin(SpriteSortMode::Immediate, nullptr);
    Device.Clear(Color::Black);
    Batch.DrawString(sans, "new", {}, Color::White);
    Batch.End();
    const Pixels immediate = Device.Read();
    CHECK(immediate == Picture(sans, "new"));
}

TEST_CASE("A font can be dropped before End, and can outlive its device", "[SpriteFont]") {
    SpriteFont survivor;
    {
        Tests::TestFonts test;
        survivor = test.Load("Sans");
        const Pixels dropped = test.Picture([&] {
            test.Batch.DrawString(test.Load("Sans", {.Fallbacks = {"Sans"}}), "Hi", {}, Color::White);
            test.Files.Content.Unload();
        });
        CHECK(dropped == test.Picture(survivor, "Hi"));
    }
    CHECK(survivor.MeasureString("Hi").X > 0);
    CHECK_THROWS_AS(survivor.MeasureString("new"), System::ObjectDisposedException);
    Tests::TestFonts second;
    second.Batch.Begin();
    CHECK_THROWS_AS(second.Batch.DrawString(survivor, "Hi", {}, Color::White), System::ObjectDisposedException);
}

TEST_CASE_METHOD(Squares, "WrapText breaks where a reader expects", "[TextLayout]") {
    const auto wrap = [this](const char* text, float letters) { return Vantage::WrapText(Font, text, 5 * letters); };
    CHECK(wrap("aa bb cc", 5) == "aa bb\ncc");
    CHECK(wrap("aa   bb", 3) == "aa\nbb");
    CHECK(wrap("a\n\n  b c\r\nd\n", 5) == "a\n\n  b c\r\nd\n");
    CHECK(wrap("aaa   \nb", 3) == "aaa\nb");
    CHECK(wrap("a bbbbb", 3) == "a\nbbb\nbb");
    CHECK(wrap("aa-bb -55", 4) == "aa-\nbb\n-55");
    CHECK(wrap("a b\xC2\xA0"
               "c",
               4) ==
          "a\nb\xC2\xA0"
          "c");
    CHECK(wrap("日日日。日", 3) == "日日\n日。日");
    CHECK(wrap("ab", 0) == "a\nb");
    CHECK(wrap("", 3).empty());
}

TEST_CASE_METHOD(Tests::TestFonts, "Wrapped text fits its width and keeps its letters", "[TextLayout]") {
    const SpriteFont font = Load("Sans");
    std::mt19937 random(3);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = 0; i < 60; ++i) text += "AVToilmW-.   \n"[random() % 14];
        const auto width = static_cast<float>(20 + random() % 150);
        std::string wrapped = Vantage::WrapText(font, text, width);
        CAPTURE(text, wrapped, width);
        REQUIRE(font.MeasureString(wrapped).X <= width);
        for (std::string* each : {&text, &wrapped}) std::erase_if(*each, [](char c) { return c <= ' '; });
        REQUIRE(wrapped == text);
    }
}

TEST_CASE_METHOD(Squares, "Each line is aligned by itself", "[TextLayout]") {
    const auto lines = [this](Vector2 first, Vector2 second) {
        return Picture([&] {
            Batch.DrawString(Font, "aaaa", first, Color::White);
            Batch.DrawString(Font, "bb", second, Color::White);
        });
    };
    const auto aligned = [this](TextAlignment alignment) {
        return Picture([&] { Vantage::DrawAlignedText(Batch, Font, "aaaa\nbb", {50, 40}, Color::White, alignment); });
    };
    CHECK(aligned(TextAlignment::TopLeft) == lines({50, 40}, {50, 46}));
    CHECK(aligned(TextAlignment::Center) == lines({40, 34}, {45, 40}));
    CHECK(aligned(TextAlignment::BottomRight) == lines({30, 28}, {40, 34}));
    const Pixels boxed = Picture([&] {
        Vantage::DrawWrappedText(Batch, Font, "aaaa bb", Rectangle(10, 10, 30, 40), Color::White, TextAlignment::Right);
    });
    CHECK(boxed == lines({20, 24}, {30, 30}));
}
}  // namespace SpriteFontTests
