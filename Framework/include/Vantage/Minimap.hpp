#pragma once
#include <array>
#include <optional>

#include "Vantage/Camera2D.hpp"

namespace Vantage {
/// A small second view that shows a whole world.
class Minimap {
public:
    /// Takes the largest part of `area` that has the world's shape, centred. Throws std::invalid_argument if either is
    /// empty.
    Minimap(const RectangleF& world, const Xna::Graphics::Viewport& area);

    /// Draw the world through this, in its viewport.
    [[nodiscard]] const Camera2D& getCamera() const { return camera_; }
    /// The corners of what another camera shows, in pixels of the minimap's viewport, ready for DrawPolygon.
    [[nodiscard]] std::array<Xna::Vector2, 4> Footprint(const Camera2D& other) const;
    /// The world point under a screen point, or nothing if that is off the minimap.
    [[nodiscard]] std::optional<Xna::Vector2> Pick(Xna::Vector2 screen) const;

private:
    Camera2D camera_;
};
}  // namespace Vantage
