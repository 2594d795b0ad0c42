#pragma once
#include <memory>
#include <vector>

#include "Formats/Fonts/FontDescription.hpp"
#include "Formats/Fonts/FontFace.hpp"
#include "Formats/Fonts/Glyphs.hpp"

namespace Vantage::Formats {
/// Every character of the first face, then of the others, kerned in pairs, with a placeholder for the rest.
std::unique_ptr<GlyphSource> CombineFaces(std::vector<FontFace> faces);

/// The font that XNA's pipeline would build: the described characters alone, with side bearings but no pairs.
std::unique_ptr<GlyphSource> ApplyDescription(FontFace face, const FontDescription& description);
}  // namespace Vantage::Formats
