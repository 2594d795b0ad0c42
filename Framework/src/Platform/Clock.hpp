#pragma once
#include "System/TimeSpan.hpp"

namespace Vantage::Platform {
/// Time since some fixed moment. It never goes back.
System::TimeSpan Now();
/// Gives up the processor. Returns at once for a duration that is not positive.
void SleepFor(System::TimeSpan duration);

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
