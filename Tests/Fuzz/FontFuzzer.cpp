#include "Formats/Fonts/BMFont.hpp"
#include "Formats/Fonts/OutlineFonts.hpp"
#include "Formats/Fonts/XnaFonts.hpp"
#include "Fuzzer.hpp"

static void FuzzKerning(Formats::Bytes table) {
    const Formats::PairPositions pairs({table.begin(), table.end()});
    for (const unsigned first : {0U, 3U, 36U, 37U, 55U, 65535U}) {
        const bool starts = pairs.Starts(first);
        for (const unsigned second : {0U, 15U, 57U, 68U, 65535U}) Require(pairs.Find(first, second) == 0 || starts);
    }
}

static void FuzzOutlines(Formats::Bytes file) {
    std::vector<Formats::FontFace> faces;
    faces.emplace_back(file, 16.0f, Formats::FontStyle{true, true});
    const auto font = Formats::CombineFaces(std::move(faces));
    for (const char32_t code : {U'A', U'\t', Formats::PlaceholderCode}) {
        static_cast<void>(font->Kerning(code, U'V'));
        const auto glyph = font->Render(code);
        if (glyph) Require(std::ssize(glyph->Coverage) == std::int64_t{glyph->Width} * glyph->Height);
    }
}

void Fuzz(Formats::Bytes input) {
    using namespace std::literals;
    const std::string_view text = Formats::AsChars(input);
    if (text.starts_with("GPOS")) return FuzzKerning(input.subspan(4));
    if (text.starts_with("\0\1\0\0"sv) || text.starts_with("OTTO") || text.starts_with("ttcf")) {
        return FuzzOutlines(input);
    }
    Attempt([=] { Formats::DecodeJsonFont(input); });
    Attempt([=] { Formats::DecodeFontDescription(input); });
    const Formats::BMFont font = Formats::DecodeBMFont(input);
    for (const Formats::BitmapFont::Glyph& glyph : font.Font.Glyphs) Require(glyph.Page < font.Pages.size());
}
