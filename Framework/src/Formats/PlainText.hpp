#pragma once
#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

#include "Formats/ByteReader.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Formats {
/// How deeply XML elements and JSON values may nest, so that readers can recurse freely.
constexpr int MaxNesting = 256;

/// A UTF-8 file without its byte-order mark. Throws FormatError if the mark says UTF-16.
inline std::string_view AsText(Bytes bytes) {
    const std::string_view text = AsChars(bytes);
    if (IsMarkedUtf16(text)) {
        throw FormatError("the file is UTF-16 text; save it as UTF-8");
    }
    return WithoutByteOrderMark(text);
}

inline std::string_view Trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

/// True or false, as XML, C# or a person writes it.
inline std::optional<bool> ParseBool(std::string_view text) {
    text = Trim(text);
    if (text == "true" || text == "True" || text == "TRUE") return true;
    if (text == "false" || text == "False" || text == "FALSE") return false;
    return std::nullopt;
}

/// The finite number that the whole text spells, spaces aside, if T can hold it.
template <class T>
std::optional<T> ParseNumber(std::string_view text) {
    text = Trim(text);
    T value{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc() || end != last || !std::isfinite(static_cast<double>(value))) return std::nullopt;
    return value;
}
}  // namespace Vantage::Formats
