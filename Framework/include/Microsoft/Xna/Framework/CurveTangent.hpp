#pragma once

namespace Microsoft::Xna::Framework {
/// How a tangent is worked out.
enum class CurveTangent {
    Flat = 0,    ///< Zero.
    Linear = 1,  ///< Straight at the neighbouring key.
    Smooth = 2,  ///< Parallel to the line between both neighbours.
};
}  // namespace Microsoft::Xna::Framework
