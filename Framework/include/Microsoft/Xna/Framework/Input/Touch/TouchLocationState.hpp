#pragma once

namespace Microsoft::Xna::Framework::Input::Touch {
/// How far along a touch is.
enum class TouchLocationState {
    Invalid = 0,   ///< No touch.
    Released = 1,  ///< Lifted since the last update.
    Pressed = 2,   ///< New in this update.
    Moved = 3,     ///< Still down, whether or not it moved.
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
