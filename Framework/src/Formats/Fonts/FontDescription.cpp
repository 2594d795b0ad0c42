#include "Formats/Fonts/FontDescription.hpp"

#include <algorithm>
#include <utility>

#include "Formats/Xml.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Formats {
namespace {
XmlElement RequiredChild(XmlElement parent, const char* name) {
    const XmlElement child = parent.Child(name);
    if (!child) parent.Fail(Join("needs a <", name, ">"));
    return child;
}

float NumberIn(XmlElement element) {
    const std::optional<float> number = ParseNumber<float>(element.Text());
    if (!number) element.Fail(Join("holds \"", element.Text().substr(0, 40), "\", not a number such as 12.5"));
    return *number;
}

bool BoolIn(XmlElement element) {
    if (const std::optional<bool> word = ParseBool(element.Text())) return *word;
    const std::optional<int> number = ParseNumber<int>(element.Text());
    if (!number) element.Fail("must be true or false");
    return *number != 0;
}

char32_t CharacterIn(XmlElement element) {
    const std::string_view text = Trim(element.Text()).empty() ? element.Text() : Trim(element.Text());
    if (text.empty()) return 0;  // The parser ends the text at &#0;.
    std::size_t at = 0;
    const char32_t code = NextCodePoint(text, at);
    if (at != text.size() || (code == ReplacementCharacter && text != "\xEF\xBF\xBD")) {
        element.Fail("must hold one character, such as A or &#65;");
    }
    return code;
}

FontStyle StyleIn(XmlElement element) {
    FontStyle style;
    for (std::string_view rest = Trim(element.Text()); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(", "));
        rest = Trim(rest.substr(std::min(word.size() + 1, rest.size())));
        style.Bold |= word == "Bold";
        style.Italic |= word == "Italic";
        if (!word.empty() && word != "Bold" && word != "Italic" && word != "Regular") {
            element.Fail("must be Regular, Bold, Italic or \"Bold, Italic\"");
        }
    }
    return style;
}

std::vector<char32_t> CharactersIn(XmlElement regions, std::optional<char32_t> extra) {
    std::vector<std::pair<char32_t, char32_t>> ranges;
    if (extra) ranges.emplace_back(*extra, *extra);
    for (const XmlElement region : regions.Children("CharacterRegion")) {
        ranges.emplace_back(CharacterIn(RequiredChild(region, "Start")), CharacterIn(RequiredChild(region, "End")));
        if (ranges.back().first > ranges.back().second) region.Fail("ends before it starts");
    }
    if (ranges.empty()) regions.Fail("needs a <CharacterRegion>");
    std::sort(ranges.begin(), ranges.end());
    std::vector<char32_t> codes;
    for (const auto& [first, last] : ranges) {
        const char32_t start = codes.empty() ? first : std::max<char32_t>(first, codes.back() + 1);
        for (char32_t code = start; code <= last; ++code) codes.push_back(code);
    }
    return codes;
}
}  // namespace

FontDescription DecodeFontDescription(Bytes file) {
    const XmlDocument document(file);
    const XmlElement asset = RequiredChild(document.Root("XnaContent"), "Asset");
    FontDescription font;
    font.FontName = Trim(RequiredChild(asset, "FontName").Text());
    font.Size = NumberIn(RequiredChild(asset, "Size")) * 96 / 72;
    if (const XmlElement spacing = asset.Child("Spacing")) font.Spacing = NumberIn(spacing);
    if (const XmlElement kerning = asset.Child("UseKerning")) font.UseKerning = BoolIn(kerning);
    font.Style = StyleIn(asset.Child("Style"));
    const XmlElement fallback = asset.Child("DefaultCharacter");
    if (!fallback.Text().empty()) font.DefaultCharacter = CharacterIn(fallback);
    font.Characters = CharactersIn(RequiredChild(asset, "CharacterRegions"), font.DefaultCharacter);
    return font;
}
}  // namespace Vantage::Formats
