#pragma once

namespace Microsoft::Xna::Framework {
/// How a curve gets from a key to the next.
enum class CurveContinuity {
    Smooth = 0,  ///< Along a cubic.
    Step = 1,    ///< It holds the value, then jumps.
};
}  // namespace Microsoft::Xna::Framework
