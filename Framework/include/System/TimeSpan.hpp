#pragma once
#include <compare>
#include <cstdint>
#include <string>

namespace System {
/// A length of time, in ticks of 100 ns. A result that 64 bits cannot hold throws ArgumentOutOfRangeException.
struct TimeSpan {
    ///@{
    /// Ticks in each unit.
    static constexpr std::int64_t TicksPerMillisecond = 10'000;
    static constexpr std::int64_t TicksPerSecond = 1000 * TicksPerMillisecond;
    static constexpr std::int64_t TicksPerMinute = 60 * TicksPerSecond;
    static constexpr std::int64_t TicksPerHour = 60 * TicksPerMinute;
    static constexpr std::int64_t TicksPerDay = 24 * TicksPerHour;
    ///@}
    ///@{
    /// No time, and the two ends of the range: about 29,000 years either way.
    static const TimeSpan Zero, MinValue, MaxValue;
    ///@}

    ///@{
    /// Zero, or the sum of the parts, any of which may be negative or larger than the next unit.
    constexpr TimeSpan() = default;
    constexpr explicit TimeSpan(std::int64_t ticks) : ticks_(ticks) {}
    constexpr TimeSpan(int hours, int minutes, int seconds) : TimeSpan(0, hours, minutes, seconds) {}
    constexpr TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0) {
        const std::int64_t total = (((days * 24LL + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
        if (total > INT64_MAX / TicksPerMillisecond || total < INT64_MIN / TicksPerMillisecond) {
            Refuse(static_cast<double>(total) * TicksPerMillisecond);
        }
        ticks_ = total * TicksPerMillisecond;
    }
    ///@}

    ///@{
    /// Rounds to the nearest tick, where .NET rounds to a millisecond. NaN throws ArgumentException.
    static constexpr TimeSpan FromDays(double value) { return Nearest(value * TicksPerDay); }
    static constexpr TimeSpan FromHours(double value) { return Nearest(value * TicksPerHour); }
    static constexpr TimeSpan FromMinutes(double value) { return Nearest(value * TicksPerMinute); }
    static constexpr TimeSpan FromSeconds(double value) { return Nearest(value * TicksPerSecond); }
    static constexpr TimeSpan FromMilliseconds(double value) { return Nearest(value * TicksPerMillisecond); }
    static constexpr TimeSpan FromTicks(std::int64_t value) { return TimeSpan(value); }
    ///@}

    ///@{
    /// One part, as a clock would show it: 90 seconds has 1 for minutes and 30 for seconds.
    constexpr int getDaysProperty() const { return static_cast<int>(ticks_ / TicksPerDay); }
    constexpr int getHoursProperty() const { return static_cast<int>(ticks_ / TicksPerHour % 24); }
    constexpr int getMinutesProperty() const { return static_cast<int>(ticks_ / TicksPerMinute % 60); }
    constexpr int getSecondsProperty() const { return static_cast<int>(ticks_ / TicksPerSecond % 60); }
    constexpr int getMillisecondsProperty() const { return static_cast<int>(ticks_ / TicksPerMillisecond % 1000); }
    ///@}
    ///@{
    /// The whole length in one unit: 90 seconds is 1.5 minutes.
    constexpr double getTotalDaysProperty() const { return static_cast<double>(ticks_) / TicksPerDay; }
    constexpr double getTotalHoursProperty() const { return static_cast<double>(ticks_) / TicksPerHour; }
    constexpr double getTotalMinutesProperty() const { return static_cast<double>(ticks_) / TicksPerMinute; }
    constexpr double getTotalSecondsProperty() const { return static_cast<double>(ticks_) / TicksPerSecond; }
    constexpr double getTotalMillisecondsProperty() const { return static_cast<double>(ticks_) / TicksPerMillisecond; }
    constexpr std::int64_t getTicksProperty() const { return ticks_; }
    ///@}

    ///@{
    /// Exact arithmetic. Duration is the length without its sign.
    constexpr TimeSpan Add(TimeSpan other) const {
        if (other.ticks_ > 0 ? ticks_ > INT64_MAX - other.ticks_ : ticks_ < INT64_MIN - other.ticks_) {
            Refuse(static_cast<double>(ticks_) + static_cast<double>(other.ticks_));
        }
        return TimeSpan(ticks_ + other.ticks_);
    }
    constexpr TimeSpan Subtract(TimeSpan other) const {
        if (other.ticks_ < 0 ? ticks_ > INT64_MAX + other.ticks_ : ticks_ < INT64_MIN + other.ticks_) {
            Refuse(static_cast<double>(ticks_) - static_cast<double>(other.ticks_));
        }
        return TimeSpan(ticks_ - other.ticks_);
    }
    constexpr TimeSpan Negate() const { return TimeSpan().Subtract(*this); }
    constexpr TimeSpan Duration() const { return ticks_ < 0 ? Negate() : *this; }
    constexpr TimeSpan operator+(TimeSpan other) const { return Add(other); }
    constexpr TimeSpan operator-(TimeSpan other) const { return Subtract(other); }
    constexpr TimeSpan operator+() const { return *this; }
    constexpr TimeSpan operator-() const { return Negate(); }
    constexpr TimeSpan& operator+=(TimeSpan other) { return *this = Add(other); }
    constexpr TimeSpan& operator-=(TimeSpan other) { return *this = Subtract(other); }
    ///@}

    ///@{
    /// Compares ticks. Compare and CompareTo give -1, 0 or 1.
    constexpr std::strong_ordering operator<=>(const TimeSpan& other) const { return ticks_ <=> other.ticks_; }
    constexpr bool operator==(const TimeSpan&) const = default;
    constexpr bool Equals(TimeSpan other) const { return ticks_ == other.ticks_; }
    constexpr int CompareTo(TimeSpan other) const { return (ticks_ > other.ticks_) - (ticks_ < other.ticks_); }
    static constexpr int Compare(TimeSpan first, TimeSpan second) { return first.CompareTo(second); }
    ///@}
    /// The same for equal lengths.
    constexpr int GetHashCode() const { return static_cast<int>(ticks_ ^ (ticks_ >> 32)); }
    /// `[-][d.]hh:mm:ss[.fffffff]`
    std::string ToString() const;

private:
    [[noreturn]] static void Refuse(double ticks);

    static constexpr TimeSpan Nearest(double ticks) {
        if (!(ticks >= -0x1p63 && ticks < 0x1p63)) Refuse(ticks);
        const auto whole = static_cast<std::int64_t>(ticks);
        const double rest = ticks - static_cast<double>(whole);
        return TimeSpan(whole + (rest >= 0.5) - (rest <= -0.5));
    }

    std::int64_t ticks_ = 0;
};

inline constexpr TimeSpan TimeSpan::Zero{};
inline constexpr TimeSpan TimeSpan::MinValue{INT64_MIN};
inline constexpr TimeSpan TimeSpan::MaxValue{INT64_MAX};
}  // namespace System
