#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "Formats/Fonts/FontFile.hpp"
#include "Formats/Fonts/FreeType.hpp"
#include "Formats/Fonts/Glyphs.hpp"
#include "Formats/Fonts/PairPositions.hpp"

namespace Vantage::Formats {
/// One TrueType or OpenType face at one size.
class FontFace {
public:
    static constexpr float MaxSize = 1024;

    /// `size` is the em in pixels. A style that the face lacks is imitated. Throws FormatError.
    FontFace(Bytes file, float size, FontStyle style = {}, int indexInCollection = 0);

    [[nodiscard]] int getAscent() const;
    [[nodiscard]] int getLineSpacing() const;
    [[nodiscard]] std::vector<char32_t> ListCharacters() const;
    /// The face's number for a character's glyph; 0 if it has none.
    [[nodiscard]] unsigned FindGlyph(char32_t code) const;
    /// The offset is from the baseline. Gives nothing if the glyph is damaged.
    std::optional<GlyphPicture> Render(unsigned glyph);
    /// In whole pixels.
    [[nodiscard]] int Kerning(unsigned firstGlyph, unsigned secondGlyph) const;

private:
    FontFile file_;
    FreeTypeLibrary library_ = StartFreeType();  // One each, so that faces can be opened on any thread.
    FreeTypeFace face_;
    FontStyle imitated_;
    PairPositions pairs_;
};
}  // namespace Vantage::Formats
