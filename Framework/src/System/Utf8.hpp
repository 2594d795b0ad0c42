#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace Vantage {
inline constexpr char32_t ReplacementCharacter = 0xFFFD;

/// Decodes the code point at `at`, which must be inside the text, and steps past it. Each longest run of bytes that
/// starts a sequence without finishing it gives one U+FFFD, as Unicode recommends.
inline char32_t NextCodePoint(std::string_view text, std::size_t& at) {
    const char32_t first = static_cast<unsigned char>(text[at++]);
    if (first < 0x80) return first;
    if (first < 0xC2 || first > 0xF4) return ReplacementCharacter;

    int remaining = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
    char32_t codePoint = first & (0x3FU >> remaining);
    // The second byte's range is what rules out overlong forms, surrogates and values past U+10FFFF.
    char32_t low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    char32_t high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    for (; remaining > 0; --remaining, ++at, low = 0x80, high = 0xBF) {
        if (at == text.size()) return ReplacementCharacter;
        const char32_t next = static_cast<unsigned char>(text[at]);
        if (next < low || next > high) return ReplacementCharacter;
        codePoint = codePoint << 6 | (next & 0x3F);
    }
    return codePoint;
}

/// Surrogates and values past U+10FFFF are written as U+FFFD.
inline void AppendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint > 0x10FFFF || (codePoint >= 0xD800 && codePoint <= 0xDFFF)) codePoint = ReplacementCharacter;
    int remaining = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    const char32_t marker = remaining == 0 ? 0 : 0xFF80U >> remaining;
    text += static_cast<char>(marker | codePoint >> (6 * remaining));
    while (remaining-- > 0) text += static_cast<char>(0x80 | (codePoint >> (6 * remaining) & 0x3F));
}

inline bool IsMarkedUtf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

inline std::string_view WithoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}
}  // namespace Vantage
