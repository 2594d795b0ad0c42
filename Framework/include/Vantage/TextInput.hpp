#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Starts delivering typed text, and lets the input method (IME) take keys. It puts its list of candidates beside
/// `area`, the text box in back-buffer pixels. Call it again to move the box.
void StartTextInput(const Xna::Rectangle& area = {});
/// Gives every key back to the game, and drops any unfinished text.
void StopTextInput();
/// True between StartTextInput and StopTextInput.
[[nodiscard]] bool IsTextInputActive();

/// The finished text typed since the last update, in UTF-8. Backspace, Enter and Tab arrive as those control characters
/// (8, 10 and 9), and repeat while held, as letters do.
[[nodiscard]] const std::string& GetTypedText();
/// Applies GetTypedText to one line of text: Backspace removes a code point, and other control characters are skipped.
void ApplyTypedText(std::string& line);

/// What an input method is still working on. Draw it after the finished text, usually underlined.
struct TextComposition {
    std::string Text;  ///< In UTF-8. Empty when nothing is unfinished.
    int Cursor = 0;    ///< How many code points of it lie before the cursor.
};
/// The unfinished text in this update.
[[nodiscard]] const TextComposition& GetTextComposition();
}  // namespace Vantage
