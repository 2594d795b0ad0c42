#pragma once

namespace Microsoft::Xna::Framework {
/// Which side of a plane a shape is on.
enum class PlaneIntersectionType {
    Front = 0,         ///< Wholly on the side that the normal points to.
    Back = 1,          ///< Wholly on the other side.
    Intersecting = 2,  ///< On both sides, or touching.
};
}  // namespace Microsoft::Xna::Framework
