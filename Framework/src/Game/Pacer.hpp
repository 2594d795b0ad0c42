#pragma once
#include <optional>

#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
/// What the game wants of its next frame.
struct Pace {
    System::TimeSpan Step;
    bool WholeSteps;
    System::TimeSpan Shortest;  ///< For a frame that need not be whole steps.
    System::TimeSpan Rest;      ///< Slept first, whatever is due.

    /// After a stall, no more than this is made up.
    [[nodiscard]] System::TimeSpan Longest() const;
};

/// Cuts real time into frames, sleeping until each is due. What a sleep overshoots counts towards the next frame.
class Pacer {
public:
    /// How much time the next frame stands for. The first call starts the clock and does not wait.
    System::TimeSpan WaitForFrame(const Pace& pace);
    /// Drops the time up to the next WaitForFrame.
    void Reset() { reset_ = true; }

private:
    std::optional<System::TimeSpan> last_;
    System::TimeSpan backlog_;
    bool reset_ = false, lastWasEmpty_ = false;
};
}  // namespace Vantage::Detail
