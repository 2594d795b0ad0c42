#pragma once
#include <optional>

#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// A vector in doubles: far from the origin, a float is too coarse to hold a camera's small steps.
struct Vector2d {
    double X = 0, Y = 0;

    constexpr Vector2d() = default;
    constexpr Vector2d(double x, double y) : X(x), Y(y) {}
    constexpr Vector2d(Xna::Vector2 v) : X(v.X), Y(v.Y) {}
    [[nodiscard]] constexpr Xna::Vector2 ToVector2() const { return {static_cast<float>(X), static_cast<float>(Y)}; }

    bool operator==(const Vector2d&) const = default;
    friend constexpr Vector2d operator+(Vector2d a, Vector2d b) { return {a.X + b.X, a.Y + b.Y}; }
    friend constexpr Vector2d operator-(Vector2d a, Vector2d b) { return {a.X - b.X, a.Y - b.Y}; }
    friend constexpr Vector2d operator*(Vector2d a, Vector2d b) { return {a.X * b.X, a.Y * b.Y}; }
    friend constexpr Vector2d operator*(Vector2d a, double b) { return {a.X * b, a.Y * b}; }
};

/// How far a shake has thrown the camera: pixels along the screen's axes, and radians.
struct Jolt {
    Vector2d Offset;
    double Roll = 0;

    bool operator==(const Jolt&) const = default;
};

/// The part of a camera that moves from step to step.
struct CameraPose {
    Vector2d Position;
    float Zoom = 1;
    Xna::Vector2 Scale{1, 1};
    float Rotation = 0;
    Jolt Shake;
    Vector2d Nudge;  // The part of a pixel by which a snapped view leaves the position, to keep step with its target.

    bool operator==(const CameraPose&) const = default;
};

/// The turn and zoom of a view, which take directions from the world to the screen and back.
struct ViewAxes {
    Vector2d ScreenX, ScreenY;  // The rows of the world-to-screen matrix.
    Vector2d WorldX, WorldY;    // The rows of its inverse.

    explicit ViewAxes(const CameraPose& pose, double roll = 0);
    [[nodiscard]] Vector2d ToScreen(Vector2d world) const { return {Dot(ScreenX, world), Dot(ScreenY, world)}; }
    [[nodiscard]] Vector2d ToWorld(Vector2d screen) const { return {Dot(WorldX, screen), Dot(WorldY, screen)}; }
    /// Half the size of the upright world box around a view of this many pixels.
    [[nodiscard]] Vector2d Reach(Vector2d pixels) const;

private:
    static double Dot(Vector2d a, Vector2d b) { return a.X * b.X + a.Y * b.Y; }
};

/// A camera's view as it is drawn: shaken, kept in bounds and snapped.
struct CameraView {
    Jolt Shake;  // All that moves the view from the position, as the bounds have changed it.
    ViewAxes Axes;
    Vector2d Origin;  // Where the world's origin lands in the viewport.

    CameraView(const CameraPose& pose, Vector2d pixels, const std::optional<RectangleF>& bounds, bool snap);
    [[nodiscard]] Vector2d ToViewport(Vector2d world) const { return Axes.ToScreen(world) + Origin; }
    [[nodiscard]] Vector2d ToWorld(Vector2d viewport) const { return Axes.ToWorld(viewport - Origin); }
};
}  // namespace Vantage::Detail
