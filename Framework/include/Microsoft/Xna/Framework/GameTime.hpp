#pragma once
#include "System/TimeSpan.hpp"

namespace Microsoft::Xna::Framework {
using System::TimeSpan;

/// The game's clock, as one update or draw sees it.
class GameTime {
public:
    /// The start of the game.
    constexpr GameTime() = default;
    /// Note that the total comes first.
    constexpr GameTime(TimeSpan totalGameTime, TimeSpan elapsedGameTime, bool isRunningSlowly = false)
        : total_(totalGameTime), elapsed_(elapsedGameTime), runningSlowly_(isRunningSlowly) {}

    /// The elapsed time of all the updates that have finished.
    [[nodiscard]] constexpr TimeSpan getTotalGameTimeProperty() const { return total_; }
    /// How much time this update stands for, which is zero in the first. In Draw, how much the whole frame does.
    [[nodiscard]] constexpr TimeSpan getElapsedGameTimeProperty() const { return elapsed_; }
    /// True while a fixed-step game keeps needing extra updates to catch up.
    [[nodiscard]] constexpr bool getIsRunningSlowlyProperty() const { return runningSlowly_; }

private:
    TimeSpan total_, elapsed_;
    bool runningSlowly_ = false;
};
}  // namespace Microsoft::Xna::Framework
