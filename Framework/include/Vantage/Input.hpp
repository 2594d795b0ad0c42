#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Input/Buttons.hpp"
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Microsoft/Xna/Framework/PlayerIndex.hpp"
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// A button of the mouse. X1 and X2 are the side buttons, usually back and forward.
enum class MouseButton { Left, Middle, Right, X1, X2 };

///@{
/// True in the one update in which the key or button went down. Ask in Update: a frame can hold several updates.
[[nodiscard]] bool WasPressed(Xna::Input::Keys key);
[[nodiscard]] bool WasPressed(MouseButton button);
[[nodiscard]] bool WasPressed(Xna::Input::Buttons button, Xna::PlayerIndex player = Xna::PlayerIndex::One);
///@}
///@{
/// True in the one update in which it came up.
[[nodiscard]] bool WasReleased(Xna::Input::Keys key);
[[nodiscard]] bool WasReleased(MouseButton button);
[[nodiscard]] bool WasReleased(Xna::Input::Buttons button, Xna::PlayerIndex player = Xna::PlayerIndex::One);
///@}

/// -1 while only `less` is held, 1 while only `more` is, and otherwise 0.
[[nodiscard]] float GetKeyAxis(Xna::Input::Keys less, Xna::Input::Keys more);

/// The X and Y of Mouse::GetState, in the form that drawing and cameras take.
[[nodiscard]] Xna::Vector2 GetMousePosition();
/// How far the user moved the mouse since the last update: in back-buffer pixels, or in relative mode in the mouse's
/// own units. Mouse::SetPosition does not count.
[[nodiscard]] Xna::Point GetMouseDelta();
/// How far the wheel turned since the last update, in notches away from the user. Trackpads give fractions.
[[nodiscard]] float GetWheelDelta();
///@{
/// Relative mode hides the pointer and holds it still, so that GetMouseDelta never meets the edge of the screen.
void SetRelativeMouse(bool relative);
[[nodiscard]] bool IsMouseRelative();
///@}

/// The keyboard with each key named as on a US one, whatever the layout, so that W, A, S and D are always together.
[[nodiscard]] Xna::Input::KeyboardState GetKeyboardByPosition();
/// The key that the user's layout has where a US keyboard has `position`: for W, on AZERTY, it is Z.
[[nodiscard]] Xna::Input::Keys GetKeyAt(Xna::Input::Keys position);
/// What is printed on that key, in UTF-8, to show in a prompt. Before the game runs, the layout is taken to be US.
[[nodiscard]] std::string GetKeyLabel(Xna::Input::Keys position);
}  // namespace Vantage
