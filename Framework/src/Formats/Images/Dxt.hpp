#pragma once
#include "Formats/Images/Image.hpp"

namespace Vantage::Formats {
/// The bytes that a picture takes in DXT1, DXT3 or DXT5, for a variant of 1, 3 or 5.
std::size_t DxtSize(int variant, int width, int height);

/// Throws FormatError if there are fewer bytes than DxtSize.
Image DecodeDxt(int variant, Bytes blocks, int width, int height);
}  // namespace Vantage::Formats
