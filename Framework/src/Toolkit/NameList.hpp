#pragma once
#include <string>

#include "System/Text.hpp"

namespace Vantage::Detail {
/// The end of a message about an unknown name: the first few that there are.
template <class Items>
std::string NameList(const Items& items) {
    constexpr int Most = 12;
    std::string text;
    int count = 0;
    for (const auto& item : items) {
        if (++count > Most) return text + " and more.";
        text += Join(count == 1 ? "It has \"" : ", \"", item.Name, '"');
    }
    return count == 0 ? "It has none." : text + '.';
}
}  // namespace Vantage::Detail
