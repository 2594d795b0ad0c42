#pragma once
#include <optional>
#include <string>
#include <vector>

#include "Formats/ByteReader.hpp"
#include "Formats/Fonts/Glyphs.hpp"

namespace Vantage::Formats {
/// A .spritefont file.
struct FontDescription {
    std::string FontName;
    float Size = 0;  ///< The em in pixels; the file has points.
    float Spacing = 0;
    bool UseKerning = true;  ///< Whether glyphs keep their side bearings.
    FontStyle Style;
    std::optional<char32_t> DefaultCharacter;
    std::vector<char32_t> Characters;  ///< Ascending, with the default character among them.
};

/// Throws FormatError.
FontDescription DecodeFontDescription(Bytes file);
}  // namespace Vantage::Formats
