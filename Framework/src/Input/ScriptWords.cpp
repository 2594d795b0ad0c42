#include "Input/ScriptWords.hpp"

#include <algorithm>

#include "Input/ScriptNames.hpp"

namespace Vantage::Detail {
bool IsSameWord(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return LowerAscii(x) == LowerAscii(y); });
}

bool ScriptWords::AtEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    return rest_.empty() || rest_.front() == '#';
}

std::string_view ScriptWords::Word() {
    const std::string_view word = AtEnd() ? rest_.substr(0, 0) : rest_.substr(0, rest_.find_first_of(" \t#"));
    rest_.remove_prefix(word.size());
    return word;
}

std::string ScriptWords::Quoted() {
    if (AtEnd() || rest_.front() != '"') Reject("text in straight double quotes", Word());
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            rest_.remove_prefix(at + 1);
            return text;
        }
        if (rest_[at] == '\\') {
            const std::size_t escape = ++at < rest_.size() ? EscapeLetters.find(rest_[at]) : std::string_view::npos;
            if (escape == std::string_view::npos) Reject(R"(one of \\ \" \b \n \r \t)", rest_.substr(at - 1, 2));
            text += EscapedCharacters[escape];
        } else {
            text += rest_[at];
        }
    }
    Reject("a closing quote", "");
}

void ScriptWords::Reject(std::string_view expected, std::string_view found) {
    std::string shown(found.substr(0, 40));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' '; }, '?');
    throw std::invalid_argument(
        Join("expected ", expected, ", but ", found.empty() ? "the line ends" : Join("found \"", shown, "\""), "."));
}
}  // namespace Vantage::Detail
