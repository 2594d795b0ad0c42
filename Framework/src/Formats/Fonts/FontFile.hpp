#pragma once
#include <memory>
#include <vector>

#include "Formats/ByteReader.hpp"

namespace Vantage::Formats {
/// The bytes of a TrueType or OpenType file, which FreeType reads for as long as a face is in use.
using FontFile = std::shared_ptr<const std::vector<std::uint8_t>>;

/// A copy of the bytes, or the one already in use, so that all sizes of a font share one. Safe on any thread.
FontFile ShareFontFile(Bytes file);

/// Throws FormatError if a face's tables run past the end of the file. FreeType would ignore them, and give a font with
/// no glyphs or no kerning.
void RequireWholeTables(Bytes file, int indexInCollection);
}  // namespace Vantage::Formats
