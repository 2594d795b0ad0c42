#pragma once

namespace Microsoft::Xna::Framework {
/// What a curve does beyond its keys.
enum class CurveLoopType {
    Constant = 0,     ///< Holds the end value.
    Cycle = 1,        ///< Repeats.
    CycleOffset = 2,  ///< Repeats, each time carrying on from the value it reached.
    Oscillate = 3,    ///< Repeats, back and forth.
    Linear = 4,       ///< Carries on in a straight line, with the end key's outer tangent as its slope.
};
}  // namespace Microsoft::Xna::Framework
