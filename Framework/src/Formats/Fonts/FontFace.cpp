#include "Formats/Fonts/FontFace.hpp"

#include <freetype/ftsynth.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

#include <algorithm>
#include <cmath>

namespace Vantage::Formats {
namespace {
constexpr int MaxGlyphPixels = 2046;  // With its border it fits the smallest texture that OpenGL ES 3 allows.

int WholePixels(FT_Pos sixtyFourths) { return static_cast<int>((sixtyFourths + 32) >> 6); }

std::vector<std::uint8_t> ReadGposTable(FT_Face face) {
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, nullptr, &size) != 0) return {};
    std::vector<std::uint8_t> table(size);
    if (FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, table.data(), &size) != 0) return {};
    return table;
}
}  // namespace

FontFace::FontFace(Bytes file, float size, FontStyle style, int indexInCollection) : file_(ShareFontFile(file)) {
    if (!(size >= 1 && size <= MaxSize)) {
        throw FormatError("a size of ", size, " pixels is not between 1 and ", MaxSize);
    }
    RequireWholeTables(file, indexInCollection);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library_.get(), file_->data(), static_cast<FT_Long>(file_->size()), indexInCollection,
                           &face)) {
        throw FormatError("it is not a TrueType or OpenType font, or it is damaged");
    }
    face_.reset(face);
    if (!FT_IS_SCALABLE(face)) throw FormatError("the font has no outlines, only pictures, as colour emoji fonts do");
    if (!face->charmap && FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL) != 0) {
        throw FormatError("the font has no table of Unicode characters");
    }
    if (FT_Set_Char_Size(face, 0, std::lround(size * 64), 72, 72) != 0) {
        throw FormatError("the font cannot be scaled to ", size, " pixels");
    }
    imitated_.Bold = style.Bold && !(face->style_flags & FT_STYLE_FLAG_BOLD);
    imitated_.Italic = style.Italic && !(face->style_flags & FT_STYLE_FLAG_ITALIC);
    pairs_ = PairPositions(ReadGposTable(face));
}

int FontFace::getAscent() const { return WholePixels(face_->size->metrics.ascender); }

int FontFace::getLineSpacing() const { return WholePixels(face_->size->metrics.height); }

std::vector<char32_t> FontFace::ListCharacters() const {
    std::vector<char32_t> codes;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face_.get(), &glyph); glyph != 0 && code <= LastCodePoint;
         code = FT_Get_Next_Char(face_.get(), code, &glyph)) {
        codes.push_back(static_cast<char32_t>(code));
    }
    return codes;
}

unsigned FontFace::FindGlyph(char32_t code) const {
    const unsigned glyph = FT_Get_Char_Index(face_.get(), code);
    const bool symbol = face_->charmap->encoding == FT_ENCODING_MS_SYMBOL;  // Such fonts start at U+F000.
    return glyph == 0 && symbol && code <= 0xFF ? FT_Get_Char_Index(face_.get(), 0xF000 + code) : glyph;
}

std::optional<GlyphPicture> FontFace::Render(unsigned glyph) {
    if (FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_BITMAP) != 0) return std::nullopt;
    FT_GlyphSlot slot = face_->glyph;
    if (std::max(slot->metrics.width, slot->metrics.height) > 64L * MaxGlyphPixels) return std::nullopt;
    if (imitated_.Bold) FT_GlyphSlot_Embolden(slot);
    if (imitated_.Italic) FT_GlyphSlot_Oblique(slot);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return std::nullopt;
    const FT_Bitmap& bitmap = slot->bitmap;
    if (std::max(bitmap.width, bitmap.rows) > MaxGlyphPixels) return std::nullopt;

    GlyphPicture picture;
    picture.Metrics.Offset = {static_cast<float>(slot->bitmap_left), static_cast<float>(-slot->bitmap_top)};
    picture.Metrics.Advance = static_cast<float>(WholePixels(slot->advance.x));
    picture.StartsPairs = pairs_.IsEmpty() ? FT_HAS_KERNING(face_) : pairs_.Starts(glyph);
    picture.Width = static_cast<int>(bitmap.width);
    picture.Height = static_cast<int>(bitmap.rows);
    for (std::ptrdiff_t y = 0; y < picture.Height && picture.Width > 0; ++y) {
        const std::uint8_t* row = bitmap.buffer + y * bitmap.pitch;
        picture.Coverage.insert(picture.Coverage.end(), row, row + picture.Width);
    }
    return picture;
}

int FontFace::Kerning(unsigned firstGlyph, unsigned secondGlyph) const {
    FT_Vector units{pairs_.Find(firstGlyph, secondGlyph), 0};
    if (pairs_.IsEmpty()) FT_Get_Kerning(face_.get(), firstGlyph, secondGlyph, FT_KERNING_UNSCALED, &units);
    return WholePixels(FT_MulFix(units.x, face_->size->metrics.x_scale));
}
}  // namespace Vantage::Formats
