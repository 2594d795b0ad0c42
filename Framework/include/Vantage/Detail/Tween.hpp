#pragma once
#include "Vantage/Easing.hpp"

namespace Vantage::Detail {
/// The clock of an eased change. One with no duration has already ended.
struct Tween {
    float Duration = 0;
    Easing Pace = Easing::InOut;
    double Elapsed = 0;

    /// Steps that add up to the duration can fall short of it by rounding.
    [[nodiscard]] bool IsRunning() const { return Elapsed < Duration - 1e-5; }
    /// Returns how far the change has got, from 0 to 1.
    float Advance(float seconds) {
        Elapsed += seconds;
        return IsRunning() ? Ease(Pace, static_cast<float>(Elapsed / Duration)) : 1;
    }
};
}  // namespace Vantage::Detail
