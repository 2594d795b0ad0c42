// What a camera shows: the mapping between world and screen, culling and picking.
#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Vantage/Camera2D.hpp"

namespace Vantage {
using Detail::ArgumentCheck;
using Detail::Vector2d;
using Xna::Vector2;

namespace {
Detail::PointBox BoxAround(const RectangleF& area, auto map) {
    Detail::PointBox box;
    for (const Vector2d corner : Detail::CornersOf(area)) box.Add(map(corner));
    return box;
}

int WithinGrid(double index, int count) { return static_cast<int>(std::clamp<double>(index, 0, std::max(count, 0))); }
}  // namespace

const Detail::CameraView& Camera2D::View() const {
    if (!view_) view_.emplace(pose_, ViewportSize(), bounds_, pixelSnap_);
    return *view_;
}

Xna::Matrix Camera2D::getTransform() const {
    const Detail::CameraView& view = View();
    const Vector2 x = view.Axes.ScreenX.ToVector2(), y = view.Axes.ScreenY.ToVector2();
    const Vector2 origin = view.Origin.ToVector2();
    return {x.X,      y.X,      0, 0,  //
            x.Y,      y.Y,      0, 0,  //
            0,        0,        1, 0,  //
            origin.X, origin.Y, 0, 1};
}

Vector2 Camera2D::ScreenToWorld(Vector2 screen) const { return View().ToWorld(screen - ViewportCorner()).ToVector2(); }

Vector2 Camera2D::WorldToScreen(Vector2 world) const {
    return (View().ToViewport(world) + ViewportCorner()).ToVector2();
}

RectangleF Camera2D::ScreenToWorld(const RectangleF& screen) const {
    return BoxAround(screen, [&](Vector2d point) { return View().ToWorld(point - ViewportCorner()); }).ToRectangle();
}

RectangleF Camera2D::WorldToScreen(const RectangleF& world) const {
    return BoxAround(world, [&](Vector2d point) { return View().ToViewport(point) + ViewportCorner(); }).ToRectangle();
}

Vector2 Camera2D::WorldToViewport(Vector2 world) const { return View().ToViewport(world).ToVector2(); }

Vector2 Camera2D::ScreenToWorldDirection(Vector2 screen) const { return View().Axes.ToWorld(screen).ToVector2(); }

float Camera2D::WorldToScreenLength(float world) const { return world * pose_.Zoom * pose_.Scale.X; }

Vector2 Camera2D::Snap(Vector2 world) const {
    return View().ToWorld(NearestPixel(View().ToViewport(world))).ToVector2();
}

RectangleF Camera2D::getVisibleBounds() const { return ScreenToWorld(Detail::AreaOf(viewport_)); }

std::array<Vector2, 4> Camera2D::getVisibleCorners() const {
    const auto [a, b, c, d] = Detail::CornersOf(Detail::AreaOf(viewport_));
    const auto inWorld = [&](Vector2d corner) { return ScreenToWorld(corner.ToVector2()); };
    return {inWorld(a), inWorld(b), inWorld(c), inWorld(d)};
}

Xna::Rectangle Camera2D::VisibleTiles(Vector2 tileSize, Xna::Point gridSize) const {
    ArgumentCheck("Camera2D::VisibleTiles").Positive("the tile size", tileSize);
    const Vector2d centre = View().ToWorld(ViewportSize() * 0.5);
    const Vector2d reach = View().Axes.Reach(ViewportSize() - Vector2d(1e-3, 1e-3));  // Touching is not showing.
    const int left = WithinGrid(std::floor((centre.X - reach.X) / tileSize.X), gridSize.X);
    const int top = WithinGrid(std::floor((centre.Y - reach.Y) / tileSize.Y), gridSize.Y);
    const int right = WithinGrid(std::ceil((centre.X + reach.X) / tileSize.X), gridSize.X);
    const int bottom = WithinGrid(std::ceil((centre.Y + reach.Y) / tileSize.Y), gridSize.Y);
    if (left == right || top == bottom) return Xna::Rectangle::Empty;
    return {left, top, right - left, bottom - top};
}

std::optional<Xna::Point> Camera2D::PickTile(Vector2 screen, Vector2 tileSize, Xna::Point gridSize) const {
    ArgumentCheck("Camera2D::PickTile").Positive("the tile size", tileSize);
    if (!Detail::AreaOf(viewport_).Contains(screen)) return std::nullopt;
    const Vector2d world = View().ToWorld(screen - ViewportCorner());
    const auto index = [](double at, double size) { return std::floor(at / size + 1e-9); };  // An edge starts a tile.
    const double column = index(world.X, tileSize.X), row = index(world.Y, tileSize.Y);
    if (column < 0 || row < 0 || column >= gridSize.X || row >= gridSize.Y) return std::nullopt;
    return Xna::Point(static_cast<int>(column), static_cast<int>(row));
}
}  // namespace Vantage
