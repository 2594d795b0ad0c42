#pragma once

namespace Microsoft::Xna::Framework::Input {
/// Whether a mouse or pad button is held.
enum class ButtonState {
    Released = 0,
    Pressed = 1,
};
}  // namespace Microsoft::Xna::Framework::Input
