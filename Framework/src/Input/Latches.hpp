#pragma once
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>

namespace Vantage::Detail {
/// A set of buttons, each of which changes at most once an update. Faster changes wait their turn, so a game that
/// compares one update with the next misses no tap.
template <std::size_t Count>
class Latches {
public:
    /// False if that is no change.
    bool Set(std::size_t button, bool down) {
        std::uint8_t& waiting = waiting_[button];
        const bool endsDown = now_[button] != (waiting % 2 == 1);
        if (down == endsDown) return false;
        // When the queue is full a change cancels the one before it, so that mashing during a stall leaves no long lag.
        waiting = static_cast<std::uint8_t>(waiting < MostWaiting ? waiting + 1 : waiting - 1);
        return busy_ = true;
    }

    void ReleaseAll() {
        for (std::size_t button = 0; button < Count; ++button) Set(button, false);
    }

    /// Moves on to the next update, and says whether any button changed.
    bool Step() {
        before_ = now_;
        for (std::size_t button = 0; busy_ && button < Count; ++button) {
            if (waiting_[button] == 0) continue;
            --waiting_[button];
            now_.flip(button);
        }
        return busy_ = now_ != before_;
    }

    [[nodiscard]] const std::bitset<Count>& getNow() const { return now_; }
    [[nodiscard]] const std::bitset<Count>& getBefore() const { return before_; }
    [[nodiscard]] bool IsWaiting(std::size_t button) const { return waiting_[button] > 0; }
    [[nodiscard]] bool ChangedTo(std::size_t button, bool down) const {
        return button < Count && now_[button] == down && before_[button] != down;
    }

private:
    static constexpr int MostWaiting = 8;

    std::bitset<Count> now_, before_;
    std::array<std::uint8_t, Count> waiting_{};
    bool busy_ = false;
};
}  // namespace Vantage::Detail
