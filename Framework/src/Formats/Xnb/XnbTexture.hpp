#pragma once
#include <vector>

#include "Formats/Images/Image.hpp"
#include "Formats/Xnb/XnbReader.hpp"

namespace Vantage::Formats {
/// A texture as XNA's pipeline built it, normally with premultiplied alpha.
struct XnbTexture {
    /// One of XNA 4.0's SurfaceFormat values.
    int Format = 0;
    int Width = 0;
    int Height = 0;
    /// The largest first. Each has exactly the bytes that its size and the format call for.
    std::vector<std::vector<std::uint8_t>> Levels;
};

/// Reads a texture object, from its type reader's number on: the main object of a file, or one inside a font.
XnbTexture ReadXnbTexture(XnbReader& reader);
}  // namespace Vantage::Formats
