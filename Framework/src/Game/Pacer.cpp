#include "Game/Pacer.hpp"

#include <algorithm>
#include <utility>

#include "Platform/Clock.hpp"

namespace Vantage::Detail {
using System::TimeSpan;

TimeSpan Pace::Longest() const { return std::max(TimeSpan::FromMilliseconds(500), Step); }

TimeSpan Pacer::WaitForFrame(const Pace& pace) {
    const bool first = !last_;
    const bool reset = std::exchange(reset_, false);
    if (first || reset) {
        last_ = Platform::Now();
        backlog_ = TimeSpan::Zero;
    }
    if (first) return pace.Step;
    // As in XNA, a reset gives an empty frame. Never two in a row, or a game that resets in each Draw would freeze.
    lastWasEmpty_ = reset && !lastWasEmpty_;
    if (lastWasEmpty_) return TimeSpan::Zero;

    const TimeSpan due = pace.WholeSteps ? pace.Step : pace.Shortest;
    TimeSpan sleep = pace.Rest;
    do {
        Platform::SleepFor(sleep);
        const TimeSpan now = Platform::Now();
        backlog_ += now - *std::exchange(last_, now);
        sleep = due - backlog_;
    } while (sleep > TimeSpan::Zero);

    const TimeSpan available = std::min(backlog_, pace.Longest());
    backlog_ = TimeSpan::FromTicks(pace.WholeSteps ? available.getTicksProperty() % pace.Step.getTicksProperty() : 0);
    return available - backlog_;
}
}  // namespace Vantage::Detail
