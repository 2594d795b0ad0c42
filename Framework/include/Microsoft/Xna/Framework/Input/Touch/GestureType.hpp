#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework::Input::Touch {
/// The gestures that TouchPanel recognises.
enum class GestureType {
    None = 0x0,
    Tap = 0x1,              ///< A short touch that stays in place.
    DoubleTap = 0x2,        ///< A second touch soon after a tap and near it. It replaces the second Tap.
    Hold = 0x4,             ///< A touch that stays in place for a second.
    HorizontalDrag = 0x8,   ///< A drag that began sideways. Its delta has no Y.
    VerticalDrag = 0x10,    ///< A drag that began up or down. Its delta has no X.
    FreeDrag = 0x20,        ///< A drag in any direction.
    Pinch = 0x40,           ///< Two fingers moving.
    Flick = 0x80,           ///< A finger lifted at speed. Its delta is in pixels a second.
    DragComplete = 0x100,   ///< The end of a drag.
    PinchComplete = 0x200,  ///< The end of a pinch.
};
VANTAGE_FLAGS(GestureType)
}  // namespace Microsoft::Xna::Framework::Input::Touch
