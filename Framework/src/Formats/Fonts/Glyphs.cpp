#include "Formats/Fonts/Glyphs.hpp"

#include <algorithm>
#include <cmath>

#include "Formats/Images/Image.hpp"

namespace Vantage::Formats {
void BitmapFont::Check(std::size_t pageCount) const {
    if (Glyphs.empty()) throw FormatError("the font has no characters");
    if (!std::isfinite(Settings.Spacing)) throw FormatError("the font's spacing is not a number");
    for (const auto& [code, page, source, metrics] : Glyphs) {
        const auto number = static_cast<std::uint32_t>(code);
        if (code > PlaceholderCode) throw FormatError("character ", number, " is beyond Unicode");
        if (page >= pageCount) throw FormatError("character ", number, " is on page ", page, ", which is not listed");
        const auto [least, most] = std::minmax({source.X, source.Y, source.Width, source.Height});
        if (least < -MaxImageSide || most > MaxImageSide || std::min(source.Width, source.Height) < 0 ||
            !std::isfinite(metrics.Bearing + metrics.Advance)) {
            throw FormatError("character ", number, " has an impossible size or place");
        }
    }
}
}  // namespace Vantage::Formats
