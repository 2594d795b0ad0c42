#pragma once
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace Vantage {
/// The shortest digits that read back as the same number, whatever the locale.
std::string NumberText(float value);
std::string NumberText(double value);

/// Changes A to Z only, whatever the locale.
template <class Character>
constexpr Character LowerAscii(Character c) {
    return c >= 'A' && c <= 'Z' ? static_cast<Character>(c + ('a' - 'A')) : c;
}

/// The line that starts at `at`, without its ending of LF, CR or both. Steps past that ending.
std::string_view NextLine(std::string_view text, std::size_t& at);

/// Strings and numbers, one after another: the body of an error message or of a ToString.
template <class... Parts>
std::string Join(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::floating_point<Part>) {
            text += NumberText(part);
        } else if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}
}  // namespace Vantage
