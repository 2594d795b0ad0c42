#pragma once
#include "Microsoft/Xna/Framework/Input/GamePadCapabilities.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadDeadZone.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadState.hpp"
#include "Microsoft/Xna/Framework/PlayerIndex.hpp"

namespace Microsoft::Xna::Framework::Input {
/// Up to four pads. Each keeps its player until it is unplugged, and a new one takes the first free slot.
/// Pads are connected only while a game is running. A player index past Four throws
/// System::ArgumentOutOfRangeException.
class GamePad {
public:
    GamePad() = delete;

    /// The same throughout one update. A button tapped between two updates is down for exactly one.
    static GamePadState GetState(PlayerIndex playerIndex,
                                 GamePadDeadZone deadZoneMode = GamePadDeadZone::IndependentAxes);
    /// What the player's pad has.
    static GamePadCapabilities GetCapabilities(PlayerIndex playerIndex);
    /// Runs the low (left) and high (right) motors at speeds from 0 to 1, until the next call or the end of the game.
    /// False if there is no pad or it has no motors.
    static bool SetVibration(PlayerIndex playerIndex, float leftMotor, float rightMotor);
};
}  // namespace Microsoft::Xna::Framework::Input
