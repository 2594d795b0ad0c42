#pragma once
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Microsoft/Xna/Framework/PlayerIndex.hpp"

/// Keyboard, mouse and game pads.
namespace Microsoft::Xna::Framework::Input {
/// The keyboard. Keys follow the layout: on AZERTY the key labelled Z is Keys::Z.
class Keyboard {
public:
    Keyboard() = delete;

    ///@{
    /// The same throughout one update. A key tapped between two updates is down for exactly one. No key is down unless
    /// a game is running. All players share the keyboard.
    static KeyboardState GetState();
    static KeyboardState GetState(PlayerIndex playerIndex);
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Input
