#pragma once
#include <cmath>
#include <limits>
#include <stdexcept>

#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "Support/Catch.hpp"
#include "Vantage/Camera2D.hpp"

using namespace Microsoft::Xna::Framework;
using Microsoft::Xna::Framework::Graphics::Viewport;
using Vantage::Camera2D;
using Vantage::RectangleF;

inline constexpr float Step = 1.0f / 60;
inline constexpr float NaN = std::numeric_limits<float>::quiet_NaN();
inline constexpr float Infinity = std::numeric_limits<float>::infinity();

/// Equal to any vector within a distance of one: CHECK(v == Near(1, 2)).
template <class Vector>
struct Nearby {
    Vector Expected;
    float Distance;

    [[nodiscard]] std::string ToString() const { return Expected.ToString() + " +/- " + std::to_string(Distance); }
    friend bool operator==(const Vector& v, const Nearby& n) { return (v - n.Expected).Length() <= n.Distance; }
};
inline Nearby<Vector2> Near(Vector2 expected, float distance = 0.01f) { return {expected, distance}; }
inline Nearby<Vector3> Near(Vector3 expected, float distance = 0.01f) { return {expected, distance}; }
inline Nearby<Vector2> Near(float x, float y, float distance = 0.01f) { return {{x, y}, distance}; }

inline Camera2D CameraAt(Vector2 position, float zoom = 1, float degrees = 0, Viewport viewport = {0, 0, 800, 600}) {
    Camera2D camera(viewport);
    camera.setZoom(zoom);
    camera.setRotation(MathHelper::ToRadians(degrees));
    camera.setPositionProperty(position);
    return camera;
}

/// How far the worst corner of the view lies outside a rectangle, in world units.
inline float Overhang(const Camera2D& camera, const RectangleF& bounds) {
    float worst = 0;
    for (const Vector2 c : camera.getVisibleCorners()) {
        worst = std::max(
            {worst, bounds.X - c.X, bounds.Y - c.Y, c.X - bounds.X - bounds.Width, c.Y - bounds.Y - bounds.Height});
    }
    return worst;
}

inline bool Shows(const Camera2D& camera, Vector2 world) {
    const Vector2 at = camera.WorldToViewport(world);
    return at.X > -0.1f && at.Y > -0.1f && at.X < static_cast<float>(camera.getViewport().getWidthProperty()) + 0.1f &&
           at.Y < static_cast<float>(camera.getViewport().getHeightProperty()) + 0.1f;
}

/// Calls step(seconds) for one second at some frame rate.
void ForOneSecond(int framesPerSecond, auto step) {
    for (int frame = 0; frame < framesPerSecond; ++frame) step(1 / static_cast<float>(framesPerSecond));
}
