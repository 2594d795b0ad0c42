#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

#include "System/Text.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
/// An animation's clock, in whole ticks so that steps such as 0.1f add up exactly, after some more seconds.
inline std::int64_t AdvanceTicks(std::int64_t ticks, float seconds, const char* call) {
    if (!std::isfinite(seconds) || seconds < 0) {
        throw std::invalid_argument(Join(call, "(", seconds, "): pass the seconds since the last update, 0 or more."));
    }
    constexpr std::int64_t Longest = std::int64_t{1} << 61;
    const double step = std::min(double{seconds} * System::TimeSpan::TicksPerSecond, static_cast<double>(Longest));
    return std::min<std::int64_t>(ticks + std::llround(step), Longest);
}

/// The whole milliseconds on such a clock.
inline std::int64_t WholeMilliseconds(std::int64_t ticks) { return ticks / (System::TimeSpan::TicksPerSecond / 1000); }
}  // namespace Vantage::Detail
