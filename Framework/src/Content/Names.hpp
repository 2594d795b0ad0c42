#pragma once
#include <string>
#include <string_view>

namespace Vantage::Detail {
/// In lower case, whatever the locale, for the Latin, Greek and Cyrillic alphabets.
std::string FoldCase(std::string_view name);

/// How many characters must be added, removed or changed to turn one name into the other.
std::size_t EditDistance(std::string_view a, std::string_view b);
}  // namespace Vantage::Detail
