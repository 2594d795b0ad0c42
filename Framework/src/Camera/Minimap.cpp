#include "Vantage/Minimap.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
Minimap::Minimap(const RectangleF& world, const Xna::Graphics::Viewport& area) {
    const Detail::ArgumentCheck check("Minimap");
    check.NotEmpty("the world", world);
    check.NotEmpty("the area", area);

    const Xna::Rectangle room = area.getBoundsProperty();
    const double zoom = std::min(room.Width / double{world.Width}, room.Height / double{world.Height});
    const auto pixels = [&](float length) { return std::max(1, static_cast<int>(std::lround(length * zoom))); };
    const int width = pixels(world.Width), height = pixels(world.Height);
    camera_.setViewport({room.X + (room.Width - width) / 2, room.Y + (room.Height - height) / 2, width, height});
    camera_.Frame(world);
}

std::array<Xna::Vector2, 4> Minimap::Footprint(const Camera2D& other) const {
    std::array<Xna::Vector2, 4> corners = other.getVisibleCorners();
    for (Xna::Vector2& corner : corners) corner = camera_.WorldToViewport(corner);
    return corners;
}

std::optional<Xna::Vector2> Minimap::Pick(Xna::Vector2 screen) const {
    if (!Detail::AreaOf(camera_.getViewport()).Contains(screen)) return std::nullopt;
    return camera_.ScreenToWorld(screen);
}
}  // namespace Vantage
