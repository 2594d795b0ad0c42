#pragma once

namespace Microsoft::Xna::Framework {
/// One of the four players, and so one of the four game pads.
enum class PlayerIndex {
    One = 0,    ///< The first.
    Two = 1,    ///< The second.
    Three = 2,  ///< The third.
    Four = 3,   ///< The fourth.
};
}  // namespace Microsoft::Xna::Framework
