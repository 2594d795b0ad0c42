#pragma once
#include <string>
#include <vector>

#include "Formats/Fonts/Glyphs.hpp"
#include "Formats/Images/Image.hpp"

namespace Vantage::Formats {
/// A .fnt file of AngelCode's Bitmap Font Generator, or of the many tools that copy it.
struct BMFont {
    static constexpr std::size_t MaxPages = 256;

    struct Page {
        std::string File;  ///< Relative to the .fnt.
        /// The one channel that holds the glyphs (1 blue, 2 green, 4 red, 8 alpha), or 0 for all. A file that packs
        /// glyphs into channels is listed once for each.
        int Channel = 0;
    };
    BitmapFont Font;
    std::vector<Page> Pages;
};

/// Reads the text, XML or binary form, whichever it is. Throws FormatError.
BMFont DecodeBMFont(Bytes file);

/// Turns a page as it is stored into premultiplied colour.
void PrepareBMFontPage(Image& image, int channel);
}  // namespace Vantage::Formats
