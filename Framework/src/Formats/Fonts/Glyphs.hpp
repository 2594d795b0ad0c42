#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

// What every font format is read into.
namespace Vantage::Formats {
inline constexpr char32_t LastCodePoint = 0x10FFFF;
/// The code of the glyph, in fonts that have one, that stands in for missing characters.
inline constexpr char32_t PlaceholderCode = LastCodePoint + 1;

struct FontStyle {
    bool Bold = false, Italic = false;
};

/// How a glyph sits on its line, in pixels.
struct GlyphMetrics {
    float Bearing = 0;    ///< The pen moves this far before the glyph is drawn,
    Xna::Vector2 Offset;  ///< which happens this far from the pen, at the top of the line,
    float Advance = 0;    ///< and this far afterwards.
    float Height = 0;     ///< A last line is at least this tall.
};

/// What a game can change through SpriteFont's properties.
struct FontSettings {
    int LineSpacing = 0;
    float Spacing = 0;
    std::optional<char32_t> DefaultCharacter;
};

/// A font whose glyphs are already drawn on pages.
struct BitmapFont {
    struct Glyph {
        char32_t Code;
        std::size_t Page;
        Xna::Rectangle Source;
        GlyphMetrics Metrics;
    };
    struct Pair {
        char32_t First, Second;
        int Amount;
    };
    FontSettings Settings;
    std::vector<Glyph> Glyphs;
    std::vector<Pair> Kerning;

    /// Throws FormatError unless there are glyphs, each with sound numbers and on one of the pages.
    void Check(std::size_t pageCount) const;
};

/// A glyph fresh from its outline.
struct GlyphPicture {
    GlyphMetrics Metrics;
    int Width = 0, Height = 0;
    std::vector<std::uint8_t> Coverage;
    bool StartsPairs = false;  ///< False if no kerning follows it, whatever comes next.
};

/// A font that draws each glyph when it is first needed.
class GlyphSource {
public:
    virtual ~GlyphSource() = default;
    [[nodiscard]] virtual FontSettings getSettings() const = 0;
    /// In any order, perhaps with repeats.
    [[nodiscard]] virtual std::vector<char32_t> ListCharacters() const = 0;
    virtual std::optional<GlyphPicture> Render(char32_t code) = 0;
    /// Whole pixels to add between two characters.
    [[nodiscard]] virtual int Kerning(char32_t first, char32_t second) const = 0;
};
}  // namespace Vantage::Formats
