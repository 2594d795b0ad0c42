#pragma once

namespace Microsoft::Xna::Framework {
/// How much of a shape is inside a volume.
enum class ContainmentType {
    Disjoint = 0,    ///< None of it.
    Contains = 1,    ///< All of it.
    Intersects = 2,  ///< Some of it, if only a touch.
};
}  // namespace Microsoft::Xna::Framework
