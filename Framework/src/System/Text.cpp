#include "System/Text.hpp"

#include <array>
#include <charconv>

namespace Vantage {
template <class Number>
static std::string ShortestText(Number value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string NumberText(float value) { return ShortestText(value); }
std::string NumberText(double value) { return ShortestText(value); }
}  // namespace Vantage
