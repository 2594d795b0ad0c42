#pragma once
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>

#include "System/Text.hpp"

namespace Vantage::Detail {
/// Equal but for the case of ASCII letters.
bool IsSameWord(std::string_view a, std::string_view b);

/// Takes one line of a replay script apart, from left to right. Faults throw std::invalid_argument.
class ScriptWords {
public:
    explicit ScriptWords(std::string_view line) : rest_(line) {}

    /// Whether only space and a comment are left.
    [[nodiscard]] bool AtEnd();
    /// Empty at the end.
    std::string_view Word();
    /// Text in double quotes.
    std::string Quoted();

    template <class T>
    T Number(const char* what, T lowest, T highest) {
        const std::string_view word = Word();
        const char* end = word.data() + word.size();
        T value{};
        const auto result = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
        if (result.ec != std::errc() || result.ptr != end || !(value >= lowest && value <= highest)) {
            Reject(Join(what, ", a ", std::integral<T> ? "whole " : "", "number from ",
                        static_cast<std::int64_t>(lowest), " to ", static_cast<std::int64_t>(highest)),
                   word);
        }
        return value;
    }

    [[noreturn]] static void Reject(std::string_view expected, std::string_view found);

private:
    std::string_view rest_;
};
}  // namespace Vantage::Detail
