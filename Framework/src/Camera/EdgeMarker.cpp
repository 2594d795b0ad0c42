#include "Vantage/EdgeMarker.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
std::optional<EdgeMarker> FindEdgeMarker(const Camera2D& camera, Xna::Vector2 world, float margin) {
    const Detail::ArgumentCheck check("FindEdgeMarker");
    check.Finite("the point", world);
    check.NotNegative("the margin", margin);

    const Xna::Vector2 middle = Detail::SizeOf(camera.getViewport()) / 2;
    const Xna::Vector2 farthest(1e30f);  // Past it, pixels could overflow.
    const Xna::Vector2 away = Xna::Vector2::Clamp(camera.WorldToViewport(world), -farthest, farthest) - middle;
    if (std::abs(away.X) <= middle.X && std::abs(away.Y) <= middle.Y) return std::nullopt;

    const Xna::Vector2 reach = Xna::Vector2::Max(middle - Xna::Vector2(margin), Xna::Vector2::One);
    const float timesTooFar = std::max(std::abs(away.X) / reach.X, std::abs(away.Y) / reach.Y);
    return EdgeMarker{middle + away / timesTooFar, std::atan2(away.Y, away.X)};
}
}  // namespace Vantage
