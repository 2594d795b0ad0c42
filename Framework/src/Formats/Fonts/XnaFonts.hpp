#pragma once
#include <string>

#include "Formats/Fonts/Glyphs.hpp"
#include "Formats/Xnb/XnbTexture.hpp"

// The two files that hold XNA's own table of glyphs. Both decoders throw FormatError.
namespace Vantage::Formats {
/// A .cnj or .font.json file.
struct JsonFont {
    BitmapFont Font;
    std::string Texture;  ///< An asset name, relative to the content root.
};
JsonFont DecodeJsonFont(Bytes file);

struct XnbFont {
    BitmapFont Font;
    XnbTexture Texture;
};
XnbFont DecodeXnbFont(Bytes file);
}  // namespace Vantage::Formats
