#pragma once
#include <optional>

#include "System/TimeSpan.hpp"

namespace Vantage::Platform {
/// Time since some fixed moment. It never goes back.
System::TimeSpan Now();
/// Gives up the processor. Returns at once for a duration that is not positive.
void SleepFor(System::TimeSpan duration);

/// The time for anything that a game can see. It is Now(), unless a run that must repeat exactly has set it.
System::TimeSpan RunTime();
void SetRunTime(std::optional<System::TimeSpan> time);

/// Stands in for the real clock while it exists. It moves only when told to, or when something sleeps.
class FakeClock {
public:
    FakeClock();
    FakeClock(const FakeClock&) = delete;
    FakeClock& operator=(const FakeClock&) = delete;
    ~FakeClock();

    void Advance(System::TimeSpan duration);
    /// How much of the time so far went by in SleepFor.
    [[nodiscard]] System::TimeSpan getTimeSlept() const;
};
}  // namespace Vantage::Platform
