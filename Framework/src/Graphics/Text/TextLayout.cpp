#include "Vantage/TextLayout.hpp"

#include <algorithm>
#include <cmath>

#include "Graphics/Text/Font.hpp"
#include "System/Utf8.hpp"

namespace Vantage {
namespace {
bool IsBreakingSpace(char32_t code) { return code == ' ' || code == '\t' || code == 0x200B || code == 0x3000; }

/// Chinese and Japanese, which put no spaces between words.
bool IsUnspaced(char32_t code) {
    return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
           (code >= 0xFF00 && code <= 0xFF9F) || (code >= 0x20000 && code <= 0x3FFFF);
}

bool MayBreakBetween(char32_t earlier, char32_t before, char32_t after) {
    constexpr std::u32string_view NeverStarts =
        U"!),.:;?]\u2026\u3001\u3002\u3005\u3009\u300B\u300D\u300F\u3011\u3063"
        U"\u3083\u3085\u3087\u30C3\u30E3\u30E5\u30E7\u30FB\u30FC\uFF01\uFF09"
        U"\uFF0C\uFF0E\uFF1A\uFF1B\uFF1F";
    constexpr std::u32string_view NeverEnds = U"([\u3008\u300A\u300C\u300E\u3010\uFF08";
    if (before == '-' || before == 0x2013 || before == 0x2014) return earlier > ' ' && after != before;  // Not in -5.
    return (IsUnspaced(before) || IsUnspaced(after)) && NeverStarts.find(after) == NeverStarts.npos &&
           NeverEnds.find(before) == NeverEnds.npos;
}

/// Where the first line of some text ends, and where the second starts.
struct LineBreak {
    std::size_t End = 0, Next = 0;
};

LineBreak FindLineBreak(Detail::Font& font, std::string_view text, float width, const char* call) {
    Detail::Pen pen(font);
    LineBreak best;
    std::size_t wordEnd = 0;
    char32_t earlier = 0, before = 0;
    bool overflowed = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t code = NextCodePoint(text, at);
        if (code == '\n') return {overflowed ? wordEnd : start, at};
        if (code == '\r') continue;
        pen.Place(font.Find(code, call));
        overflowed = pen.getWidth() > width;
        if (!IsBreakingSpace(code)) {
            if (IsBreakingSpace(before) || MayBreakBetween(earlier, before, code)) best = {wordEnd, start};
            if (overflowed && best.End > 0) return best;
            if (overflowed && before != 0) return {wordEnd, start};
            wordEnd = at;
        }
        earlier = before;
        before = code;
    }
    return {overflowed ? wordEnd : text.size(), std::string_view::npos};
}

void AppendWrapped(std::string& wrapped, Detail::Font& font, std::string_view text, float width, const char* call) {
    for (;;) {
        const auto [end, next] = FindLineBreak(font, text, width, call);
        wrapped += text.substr(0, end);
        if (next == text.npos) return;
        wrapped += '\n';
        text.remove_prefix(next);
    }
}

/// How far across and down a block the aligned point lies: 0, 0.5 or 1.
Xna::Vector2 SharesOf(TextAlignment alignment) {
    const int column = static_cast<int>(alignment) % 3, row = static_cast<int>(alignment) / 3;
    return Xna::Vector2(static_cast<float>(column), static_cast<float>(row)) / 2;
}
}  // namespace

std::string WrapText(const Xna::Graphics::SpriteFont& font, std::string_view text, float width) {
    std::string wrapped;
    AppendWrapped(wrapped, Detail::Font::Use(font, "WrapText"), text, width, "WrapText");
    return wrapped;
}

void DrawAlignedText(Xna::Graphics::SpriteBatch& batch, const Xna::Graphics::SpriteFont& font, std::string_view text,
                     Xna::Vector2 position, Xna::Color color, TextAlignment alignment, float layerDepth) {
    constexpr const char* Call = "DrawAlignedText";
    Detail::Font& glyphs = Detail::Font::Use(font, Call);
    const Xna::Vector2 shares = SharesOf(alignment);
    Xna::Vector2 origin(0, shares.Y > 0 ? std::round(glyphs.Measure(text, Call).Y * shares.Y) : 0);
    for (std::size_t start = 0; start <= text.size(); origin.Y -= static_cast<float>(glyphs.Settings.LineSpacing)) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        if (shares.X > 0) origin.X = std::round(glyphs.Measure(line, Call).X * shares.X);
        batch.DrawString(font, line, position, color, 0, origin, 1, Xna::Graphics::SpriteEffects::None, layerDepth);
        start += line.size() + 1;
    }
}

void DrawWrappedText(Xna::Graphics::SpriteBatch& batch, const Xna::Graphics::SpriteFont& font, std::string_view text,
                     const RectangleF& box, Xna::Color color, TextAlignment alignment, float layerDepth) {
    thread_local std::string wrapped;  // It keeps its memory from frame to frame.
    wrapped.clear();
    AppendWrapped(wrapped, Detail::Font::Use(font, "DrawWrappedText"), text, box.Width, "DrawWrappedText");
    const Xna::Vector2 shares = SharesOf(alignment);
    const Xna::Vector2 anchor(box.X + std::round(box.Width * shares.X), box.Y + std::round(box.Height * shares.Y));
    DrawAlignedText(batch, font, wrapped, anchor, color, alignment, layerDepth);
}
}  // namespace Vantage
