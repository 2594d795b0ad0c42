#include "Platform/Clock.hpp"

#include <atomic>
#include <chrono>
#include <thread>

namespace Vantage::Platform {
namespace {
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, System::TimeSpan::TicksPerSecond>>;

// Atomic because other threads, such as the one that feeds audio, may ask the time.
std::atomic<const FakeClock*> fakeClock;
std::atomic<std::int64_t> fakeTicks, fakeTicksSlept;

std::optional<System::TimeSpan> runTime;
}  // namespace

System::TimeSpan Now() {
    if (fakeClock != nullptr) return System::TimeSpan::FromTicks(fakeTicks);
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return System::TimeSpan::FromTicks(std::chrono::duration_cast<Ticks>(now).count());
}

void SleepFor(System::TimeSpan duration) {
    const std::int64_t ticks = duration.getTicksProperty();
    if (ticks <= 0) return;
    if (fakeClock != nullptr) {
        fakeTicks += ticks;
        fakeTicksSlept += ticks;
    } else {
        std::this_thread::sleep_for(Ticks(ticks));
    }
}

System::TimeSpan RunTime() { return runTime ? *runTime : Now(); }

void SetRunTime(std::optional<System::TimeSpan> time) { runTime = time; }

FakeClock::FakeClock() {
    fakeTicks = fakeTicksSlept = 0;
    fakeClock = this;
}

FakeClock::~FakeClock() { fakeClock = nullptr; }

void FakeClock::Advance(System::TimeSpan duration) { fakeTicks += duration.getTicksProperty(); }

System::TimeSpan FakeClock::getTimeSlept() const { return System::TimeSpan::FromTicks(fakeTicksSlept); }
}  // namespace Vantage::Platform
