#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Vantage/Detail/CameraView.hpp"

namespace Vantage::Detail {
/// Past these, a zoom times a scale could overflow a float matrix or leave it with no inverse.
constexpr float SmallestZoom = 1e-9f, LargestZoom = 1e9f;

inline float UsableZoom(double zoom) { return static_cast<float>(std::clamp<double>(zoom, SmallestZoom, LargestZoom)); }

inline Xna::Vector2 UsableScale(Vector2d scale) { return {UsableZoom(scale.X), UsableZoom(scale.Y)}; }

/// The share of a gap that closes in some time. Two half steps close as much as one whole step.
inline double ShareClosed(double rate, double seconds) { return -std::expm1(-rate * seconds); }

/// The same angle within [-pi, pi].
inline double WrapTurn(double radians) { return std::remainder(radians, 2 * std::numbers::pi); }

/// The angle that lies `share` of the way from one to another, by the shorter way round.
inline double TurnTowards(double from, double to, double share) { return from + WrapTurn(to - from) * share; }

/// Rounds halves up. The extra millionth keeps a half that has picked up rounding error from going either way.
inline double NearestPixel(double value) { return std::floor(value + 0.500001); }
inline Vector2d NearestPixel(Vector2d v) { return {NearestPixel(v.X), NearestPixel(v.Y)}; }

/// Limits each axis to [-limit, limit].
inline Vector2d ClampEach(Vector2d v, Vector2d limit) {
    return {std::clamp(v.X, -limit.X, limit.X), std::clamp(v.Y, -limit.Y, limit.Y)};
}

inline RectangleF AreaOf(const Xna::Graphics::Viewport& viewport) { return viewport.getBoundsProperty(); }

inline Xna::Vector2 SizeOf(const Xna::Graphics::Viewport& viewport) { return AreaOf(viewport).getSize(); }

inline RectangleF LerpArea(const RectangleF& a, const RectangleF& b, float amount) {
    return {std::lerp(a.X, b.X, amount), std::lerp(a.Y, b.Y, amount), std::lerp(a.Width, b.Width, amount),
            std::lerp(a.Height, b.Height, amount)};
}

/// The upright box around the points added to it.
struct PointBox {
    static constexpr double Far = std::numeric_limits<double>::infinity();
    Vector2d Low{Far, Far}, High{-Far, -Far};

    void Add(Vector2d point) {
        Low = {std::min(Low.X, point.X), std::min(Low.Y, point.Y)};
        High = {std::max(High.X, point.X), std::max(High.Y, point.Y)};
    }
    [[nodiscard]] Vector2d getSize() const { return High - Low; }
    [[nodiscard]] Vector2d getCentre() const { return (Low + High) * 0.5; }
    [[nodiscard]] RectangleF ToRectangle() const { return {Low.ToVector2(), getSize().ToVector2()}; }
};

/// Clockwise from the top left.
inline std::array<Vector2d, 4> CornersOf(const RectangleF& area) {
    const Vector2d low(area.X, area.Y), high = low + Vector2d(area.Width, area.Height);
    return {low, {high.X, low.Y}, high, {low.X, high.Y}};
}
}  // namespace Vantage::Detail
