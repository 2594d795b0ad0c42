#pragma once
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace Vantage::Formats {
/// A word, a number or one mark of GLSL. It points into the text that it was cut from.
struct ShaderToken {
    std::string_view Text;
    int Line;

    [[nodiscard]] bool IsWord() const;
    bool operator==(std::string_view text) const { return Text == text; }
};

using ShaderTokens = std::span<const ShaderToken>;

/// Cuts off the first token if it is this text.
inline bool TakeToken(ShaderTokens& rest, std::string_view text) {
    const bool found = !rest.empty() && rest[0] == text;
    if (found) rest = rest.subspan(1);
    return found;
}

struct ShaderParts {
    std::vector<ShaderToken> Code;
    std::vector<std::vector<ShaderToken>> Directives;  // Each begins with its "#".
};

/// Drops a byte-order mark and comments, and ends every line with a line feed alone.
std::string CleanShaderText(std::string_view source);
ShaderParts SplitShaderText(std::string_view text);
}  // namespace Vantage::Formats
