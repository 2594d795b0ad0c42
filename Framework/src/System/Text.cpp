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

std::string_view NextLine(std::string_view text, std::size_t& at) {
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    at += line.size();
    if (at < text.size()) at += text.substr(at).starts_with("\r\n") ? 2U : 1U;
    return line;
}
}  // namespace Vantage
