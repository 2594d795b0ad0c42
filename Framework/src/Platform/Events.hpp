#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

// All that can happen to a game from outside, in terms that do not depend on the machine, so that it can be written
// down and played again. Positions are in back-buffer pixels.
namespace Vantage::Platform {
inline constexpr std::size_t PadSlots = 4;
inline constexpr std::size_t MouseButtons = 5;

/// A virtual-key code, which is also the number of one of XNA's Keys.
using KeyCode = std::uint8_t;

struct KeyEvent {
    KeyCode Key;       ///< In the user's layout.
    KeyCode Position;  ///< The key in that place on a US keyboard.
    bool Down;
};
struct MouseButtonEvent {
    std::size_t Button;  ///< Left, middle, right, X1, X2.
    bool Down;
};
struct MouseMoveEvent {
    Xna::Point Position;
};
/// The mouse moved and the pointer did not, as in relative mode.
struct MouseNudgeEvent {
    Xna::Point Delta;
};
struct WheelEvent {
    float Notches;
};
struct TextEvent {
    std::string Text;
};
/// What an input method is still working on. Empty when it has finished.
struct CompositionEvent {
    std::string Text;
    int Cursor;  ///< In code points.
};
struct TouchEvent {
    std::int64_t Finger;
    std::optional<Xna::Vector2> Position;  ///< None when the finger is lifted.
};
struct PadConnectionEvent {
    std::size_t Slot;
    bool Connected;
};
struct PadButtonEvent {
    std::size_t Slot;
    std::uint32_t Button;  ///< One of XInput's bits, which are also those of XNA's Buttons.
    bool Down;
};
enum PadAxis : std::size_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger, PadAxes };
struct PadAxisEvent {
    std::size_t Slot;
    std::size_t Axis;
    float Value;  ///< Before any dead zone. Y points up.
};
struct ResizeEvent {
    Xna::Point Size;  ///< In window units.
};
struct DensityEvent {
    float PixelsPerUnit;
};
struct FocusEvent {
    bool Focused;
};
struct MinimizeEvent {
    bool Minimized;
};
struct QuitEvent {};

using Event = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, MouseNudgeEvent, WheelEvent, TextEvent,
                           CompositionEvent, TouchEvent, PadConnectionEvent, PadButtonEvent, PadAxisEvent, ResizeEvent,
                           DensityEvent, FocusEvent, MinimizeEvent, QuitEvent>;
using Events = std::vector<Event>;
}  // namespace Vantage::Platform
