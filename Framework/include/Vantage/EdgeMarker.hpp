#pragma once
#include <optional>

#include "Vantage/Camera2D.hpp"

namespace Vantage {
/// Where to draw an arrow towards something that is out of view.
struct EdgeMarker {
    /// In pixels of the camera's viewport, on the line from its middle to the point.
    Xna::Vector2 Position;
    /// The rotation that makes a sprite which points right point that way.
    float Rotation = 0;
};

/// The marker for a world point, `margin` pixels in from the viewport's edge, or nothing while the point is in view.
/// Throws std::invalid_argument unless the point is finite and the margin is zero or more.
[[nodiscard]] std::optional<EdgeMarker> FindEdgeMarker(const Camera2D& camera, Xna::Vector2 world, float margin = 24);
}  // namespace Vantage
