#include "Formats/Fonts/XnaFonts.hpp"

#include <array>

#include "Formats/Json.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Formats {
namespace {
/// Left bearing, width and right bearing.
using Widths = std::array<float, 3>;

GlyphMetrics XnaMetrics(const Xna::Rectangle& crop, const Widths& widths) {
    const Xna::Vector2 offset(static_cast<float>(crop.X), static_cast<float>(crop.Y));
    return {widths[0], offset, widths[1] + widths[2], static_cast<float>(crop.Height)};
}

template <class T, std::size_t Count>
std::array<T, Count> NumbersIn(const Json& list) {
    if (list.Items().size() != Count) list.Fail(Join("this list must have ", Count, " numbers"));
    std::array<T, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) numbers[i] = list.Items()[i].As<T>();
    return numbers;
}

Xna::Rectangle RectangleIn(const Json& list) {
    const auto [x, y, width, height] = NumbersIn<int, 4>(list);
    return {x, y, width, height};
}

template <class T>
std::vector<T> ReadXnbList(XnbReader& reader) {
    reader.ExpectObject("ListReader");
    constexpr bool characters = std::is_same_v<T, char32_t>;
    std::vector<T> items(reader.ReadCount(characters ? 1 : sizeof(T)));
    for (T& item : items) {
        if constexpr (characters) {
            item = reader.ReadChar();
        } else {
            item = reader.Read<T>();
        }
    }
    return items;
}
}  // namespace

JsonFont DecodeJsonFont(Bytes file) {
    const Json root = Json::Parse(file);
    if (const Json& type = root["type"]; type && type.Text() != "SpriteFont") {
        type.Fail(Join("the file describes a ", type.Text(), ", not a SpriteFont"));
    }
    if (root.Get("cnjVersion", 1) != 1) root["cnjVersion"].Fail("only version 1 can be read");

    BitmapFont font;
    font.Settings.LineSpacing = root.Get("lineSpacing", 0);
    font.Settings.Spacing = root.Get("spacing", 0.0f);
    if (const std::string text = root.Get("defaultCharacter", std::string()); !text.empty()) {
        std::size_t at = 0;
        font.Settings.DefaultCharacter = NextCodePoint(text, at);
    }
    for (const Json& glyph : root.At("glyphs").Items()) {
        font.Glyphs.push_back({glyph.Get<std::uint32_t>("char"), 0, RectangleIn(glyph.At("source")),
                               XnaMetrics(RectangleIn(glyph.At("crop")), NumbersIn<float, 3>(glyph.At("kerning")))});
    }
    font.Check(1);
    return {std::move(font), root.Get<std::string>("texture")};
}

XnbFont DecodeXnbFont(Bytes file) {
    XnbReader reader(file);
    reader.ExpectObject("SpriteFontReader");
    XnbFont result{{}, ReadXnbTexture(reader)};
    BitmapFont& font = result.Font;
    const auto sources = ReadXnbList<Xna::Rectangle>(reader), crops = ReadXnbList<Xna::Rectangle>(reader);
    const auto codes = ReadXnbList<char32_t>(reader);
    font.Settings.LineSpacing = reader.Read<std::int32_t>();
    font.Settings.Spacing = reader.Read<float>();
    const auto widths = ReadXnbList<Widths>(reader);
    if (reader.ReadBool()) font.Settings.DefaultCharacter = reader.ReadChar();

    if (sources.size() != codes.size() || crops.size() != codes.size() || widths.size() != codes.size()) {
        throw FormatError("the font's lists of glyphs differ in length");
    }
    for (std::size_t i = 0; i < codes.size(); ++i) {
        font.Glyphs.push_back({codes[i], 0, sources[i], XnaMetrics(crops[i], widths[i])});
    }
    font.Check(1);
    return result;
}
}  // namespace Vantage::Formats
