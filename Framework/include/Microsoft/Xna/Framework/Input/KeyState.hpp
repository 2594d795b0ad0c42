#pragma once

namespace Microsoft::Xna::Framework::Input {
/// Whether a key is held.
enum class KeyState {
    Up = 0,
    Down = 1,
};
}  // namespace Microsoft::Xna::Framework::Input
