#pragma once

namespace Vantage {
/// How a change is paced between its start and its end.
enum class Easing {
    Linear,  ///< At one speed throughout.
    In,      ///< Starts gently.
    Out,     ///< Stops gently.
    InOut    ///< Starts and stops gently.
};

/// How far a change has got when the share `time` of its duration has passed. Both run from 0 to 1.
[[nodiscard]] constexpr float Ease(Easing easing, float time) {
    if (time <= 0) return 0;
    if (time >= 1) return 1;
    switch (easing) {
        case Easing::In: return time * time;
        case Easing::Out: return time * (2 - time);
        case Easing::InOut: return time * time * (3 - 2 * time);
        default: return time;
    }
}
}  // namespace Vantage
