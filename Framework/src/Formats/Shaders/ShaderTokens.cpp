#include "Formats/Shaders/ShaderTokens.hpp"

#include <algorithm>

#include "System/Utf8.hpp"

namespace Vantage::Formats {
static bool IsShaderDigit(char c) { return c >= '0' && c <= '9'; }
static bool IsShaderLetter(char c) { return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool ShaderToken::IsWord() const { return !Text.empty() && IsShaderLetter(Text[0]); }

std::string CleanShaderText(std::string_view source) {
    source = WithoutByteOrderMark(source);
    std::string text;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (source.substr(at, 2) != "\r\n") text += source[at] == '\r' ? '\n' : source[at];
    }
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] != '/' || (text[at + 1] != '/' && text[at + 1] != '*')) continue;
        const bool block = text[at + 1] == '*';
        const std::size_t close = text.find(block ? "*/" : "\n", at + 2);
        if (block && close == std::string::npos) break;  // The compiler reports it.
        const std::size_t end = std::min(close, text.size()) + (block ? 2 : 0);
        for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
        --at;
    }
    return text + '\n';
}

static std::size_t ShaderTokenLength(std::string_view rest) {
    const bool number = IsShaderDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && IsShaderDigit(rest[1]));
    if (!number && !IsShaderLetter(rest[0])) return 1;
    std::size_t length = 1;
    for (; length < rest.size(); ++length) {
        const char c = rest[length];
        const bool exponentSign = (c == '-' || c == '+') && (rest[length - 1] | 0x20) == 'e';
        if (!IsShaderLetter(c) && !IsShaderDigit(c) && !(number && (c == '.' || exponentSign))) break;
    }
    return length;
}

ShaderParts SplitShaderText(std::string_view text) {
    ShaderParts parts;
    bool inDirective = false;
    for (int line = 1; !text.empty();) {
        const bool continued = text.starts_with("\\\n");
        const ShaderToken token{text.substr(0, continued ? 2 : ShaderTokenLength(text)), line};
        text.remove_prefix(token.Text.size());
        if (token.Text.back() == '\n') {
            ++line;
            inDirective = inDirective && continued;
        } else if (token != " " && token != "\t") {
            if (token == "#" && !inDirective) parts.Directives.emplace_back();
            inDirective = inDirective || token == "#";
            (inDirective ? parts.Directives.back() : parts.Code).push_back(token);
        }
    }
    return parts;
}
}  // namespace Vantage::Formats
