#include "Platform/QuitSignals.hpp"

#include <atomic>
#include <csignal>
#include <cstdint>
#include <initializer_list>

#include "Platform/Clock.hpp"

namespace Vantage::Platform {
namespace {
constexpr std::int64_t NoSignal = INT64_MIN;
std::atomic<std::int64_t> firstSignalTicks = NoSignal;

using SignalHandler = void (*)(int);

void ReplaceQuitHandler([[maybe_unused]] SignalHandler expected, [[maybe_unused]] SignalHandler replacement) {
#ifndef _WIN32
    for (const int number : {SIGINT, SIGTERM}) {
        struct sigaction action {};
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != expected) continue;
        action.sa_handler = replacement;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
#endif
}

// The second's grace is for programs such as `timeout`, which send each signal twice.
void OnQuitSignal(int number) {
    const std::int64_t now = Now().getTicksProperty();
    std::int64_t first = NoSignal;
    if (firstSignalTicks.compare_exchange_strong(first, now) || now - first < System::TimeSpan::TicksPerSecond) return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}
}  // namespace

QuitSignals::QuitSignals() {
    firstSignalTicks = NoSignal;
    ReplaceQuitHandler(SIG_DFL, OnQuitSignal);
}

QuitSignals::~QuitSignals() { ReplaceQuitHandler(OnQuitSignal, SIG_DFL); }

bool QuitSignals::HasArrived() const { return firstSignalTicks != NoSignal; }
}  // namespace Vantage::Platform
