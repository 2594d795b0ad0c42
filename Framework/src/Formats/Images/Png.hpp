#pragma once
#include "Formats/Images/Image.hpp"

namespace Vantage::Formats {
[[nodiscard]] inline bool IsPng(Bytes file) { return AsChars(file).starts_with("\x89PNG"); }

/// Every colour type and depth, interlaced or not. Games hold more PNG than anything else, so it has a decoder of its
/// own, around libdeflate. Gamma and colour profiles are ignored, and 16-bit samples keep their high byte.
Image DecodePng(Bytes file);
}  // namespace Vantage::Formats
