#pragma once
#include <cstdint>

#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework::Input {
/// The buttons of a pad, named as on an Xbox controller. Sticks and triggers count once past their dead zone.
enum class Buttons : std::uint32_t {
    DPadUp = 0x1,
    DPadDown = 0x2,
    DPadLeft = 0x4,
    DPadRight = 0x8,
    Start = 0x10,
    Back = 0x20,
    LeftStick = 0x40,   ///< The stick pushed in.
    RightStick = 0x80,  ///< The stick pushed in.
    LeftShoulder = 0x100,
    RightShoulder = 0x200,
    BigButton = 0x800,  ///< The guide button.
    A = 0x1000,
    B = 0x2000,
    X = 0x4000,
    Y = 0x8000,
    LeftThumbstickLeft = 0x200000,
    RightTrigger = 0x400000,
    LeftTrigger = 0x800000,
    RightThumbstickUp = 0x1000000,
    RightThumbstickDown = 0x2000000,
    RightThumbstickRight = 0x4000000,
    RightThumbstickLeft = 0x8000000,
    LeftThumbstickUp = 0x10000000,
    LeftThumbstickDown = 0x20000000,
    LeftThumbstickRight = 0x40000000,
};
VANTAGE_FLAGS(Buttons)
}  // namespace Microsoft::Xna::Framework::Input
