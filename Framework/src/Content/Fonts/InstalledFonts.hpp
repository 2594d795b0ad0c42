#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "Formats/Fonts/Glyphs.hpp"

namespace Vantage::Detail {
struct InstalledFont {
    std::string Path;
    int IndexInCollection = 0;
};

/// Searches the system's and the user's font folders for a family ("Arial"), taking the face nearest to the style, or
/// for one face ("Arial Bold"). Letter case, spaces and hyphens are ignored.
std::optional<InstalledFont> FindInstalledFont(std::string_view name, Formats::FontStyle style);
}  // namespace Vantage::Detail
