#include "Graphics/Text/Font.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "Graphics/Sprites/Placement.hpp"
#include "System/ArgumentException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace {
std::uint64_t PairKey(char32_t first, char32_t second) { return std::uint64_t{first} << 32 | second; }

std::string DescribeCharacter(char32_t code) {
    char number[16];
    std::snprintf(number, sizeof number, "U+%04X", static_cast<unsigned>(code));
    std::string character;
    AppendUtf8(character, code);
    return code < ' ' ? number : Join("'", character, "' (", number, ")");
}
}  // namespace

Glyph::Glyph(char32_t code, const Formats::GlyphMetrics& metrics, std::size_t page, const Rectangle& source)
    : Box(ToFloats(0, 0, source.Width, source.Height) + Twice(metrics.Offset)),
      Texels(Edges(ToFloats(source))),
      Bearing(metrics.Bearing),
      Advance(metrics.Advance),
      Height(metrics.Height),
      Page(source.Width > 0 && source.Height > 0 ? static_cast<std::uint32_t>(page) : Blank),
      Code(code) {}

Font::Font(const Formats::FontSettings& settings, GlyphAtlas atlas)
    : Settings(settings), loaded_(settings), atlas_(std::move(atlas)), pairs_(std::size_t{Slots} * Slots) {
    std::fill(pairs_.begin() + Slots, pairs_.end(), UnknownPair);
}

SpriteFont Font::Share(Font font) {
    SpriteFont handle;
    handle.font_ = std::make_shared<Font>(std::move(font));
    return handle;
}

SpriteFont Font::FromPages(const Formats::BitmapFont& table, std::vector<Xna::Graphics::Texture2D> pages) {
    Font font(table.Settings, GlyphAtlas(std::move(pages)));
    for (const auto& [code, page, source, metrics] : table.Glyphs) {
        font.glyphs_.insert_or_assign(code, Glyph(code, metrics, page, source));
    }
    for (const auto& [first, second, amount] : table.Kerning) {
        font.listedPairs_[PairKey(first, second)] = amount;
        if (const auto entry = font.glyphs_.find(first); entry != font.glyphs_.end()) entry->second.StartsPairs = true;
    }
    return Share(std::move(font));
}

SpriteFont Font::FromOutlines(Xna::Graphics::GraphicsDevice& device, std::shared_ptr<Formats::GlyphSource> source) {
    const Formats::FontSettings settings = source->getSettings();
    Font font(settings, GlyphAtlas(device, settings.LineSpacing));
    font.snaps_ = source->Render(Formats::PlaceholderCode).has_value();
    font.source_ = std::move(source);
    return Share(std::move(font));
}

void Font::Replace(const SpriteFont& live, SpriteFont fresh) {
    Font &old = *live.font_, &next = *fresh.font_;
    const auto keepIfChanged = [&](auto setting) {
        if (old.Settings.*setting != old.loaded_.*setting) next.Settings.*setting = old.Settings.*setting;
    };
    keepIfChanged(&Formats::FontSettings::LineSpacing);
    keepIfChanged(&Formats::FontSettings::Spacing);
    keepIfChanged(&Formats::FontSettings::DefaultCharacter);
    old = std::move(next);
}

void Font::ThrowEmpty(const char* call) {
    throw System::InvalidOperationException(Join(call, ": the SpriteFont is empty. Assign it a loaded font first."));
}

void Font::ThrowOtherThread(const char* call) {
    throw System::InvalidOperationException(
        Join(call, ": called from another thread. Measure and draw text on the game's own thread."));
}

const Glyph& Font::FindRare(char32_t code, const char* call) {
    const std::optional<char32_t> fallback = Settings.DefaultCharacter;
    const Glyph* glyph = TryFind(code);
    if (!glyph && fallback) glyph = TryFind(*fallback);
    if (!glyph) glyph = TryFind(Formats::PlaceholderCode);
    if (glyph) return *glyph;
    const std::string cause = fallback ? ", nor its default character, " + DescribeCharacter(*fallback) : "";
    throw System::ArgumentException(Join(call, ": the font has no ", DescribeCharacter(code), cause,
                                         ". Add it to the font, or set a DefaultCharacter that the font has."));
}

const Glyph* Font::TryFind(char32_t code) {
    auto entry = glyphs_.find(code);
    if (entry == glyphs_.end()) {
        const std::optional<Formats::GlyphPicture> picture = source_ ? source_->Render(code) : std::nullopt;
        if (!picture) return nullptr;
        const auto [page, source] = atlas_.Add(*picture);
        entry = glyphs_.try_emplace(code, code, picture->Metrics, page, source).first;
        entry->second.StartsPairs = picture->StartsPairs;
    }
    Glyph& glyph = entry->second;
    if (glyph.Column == 0) {
        glyph.Column = std::min(++slotsTaken_, Slots - 1);
        glyph.Row = glyph.StartsPairs ? glyph.Column * Slots : 0;
    }
    if (code <= 0xFFFF) {
        common_.resize(std::max<std::size_t>(common_.size(), code + 1));
        common_[code] = &glyph;
    }
    return &glyph;
}

int Font::FindKerning(const Glyph& first, const Glyph& second) {
    const auto listed = listedPairs_.find(PairKey(first.Code, second.Code));
    int amount = listed != listedPairs_.end() ? listed->second : 0;
    if (source_) amount = source_->Kerning(first.Code, second.Code);
    if (std::max(first.Column, second.Column) < Slots - 1 && std::in_range<std::int8_t>(amount)) {
        pairs_[first.Row + second.Column] = static_cast<std::int8_t>(amount);
    }
    return amount;
}

Xna::Vector2 Font::Measure(std::string_view text, const char* call) {
    if (text.empty()) return {};
    const auto lineSpacing = static_cast<float>(Settings.LineSpacing);
    float width = 0, top = 0, lastLine = lineSpacing;
    Pen pen(*this);
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = NextCodePoint(text, at);
        if (code == '\n') {
            width = std::max(width, std::exchange(pen, Pen(*this)).getWidth());
            top += lineSpacing;
            lastLine = lineSpacing;
        } else if (code != '\r') {
            const Glyph& glyph = Find(code, call);
            pen.Place(glyph);
            lastLine = std::max(lastLine, glyph.Height);
        }
    }
    return {std::max(width, pen.getWidth()), top + lastLine};
}

const std::vector<char16_t>& Font::getCharacters() {
    if (!characters_.empty()) return characters_;
    std::vector<char32_t> codes;
    for (const auto& entry : glyphs_) codes.push_back(entry.first);
    if (source_) codes = source_->ListCharacters();
    std::sort(codes.begin(), codes.end());
    characters_.assign(codes.begin(),
                       std::unique(codes.begin(), std::upper_bound(codes.begin(), codes.end(), 0xFFFFU)));
    return characters_;
}
}  // namespace Vantage::Detail
