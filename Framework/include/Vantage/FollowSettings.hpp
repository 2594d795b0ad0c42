#pragma once
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// How Camera2D::Follow chases its target. Pixels and axes are the screen's, so nothing here changes with the zoom
/// or the rotation. No field may be negative, except Offset.
struct FollowSettings {
    /// A Rate that leaves no lag at all.
    static constexpr float Rigid = 1e9f;

    /// How fast the gap closes, per second. A moving target leads the camera by its speed divided by this.
    float Rate = 5;
    /// The full size in pixels of a box in which the target moves without moving the camera.
    Xna::Vector2 DeadZone{};
    /// Multiplies Rate on each axis. Zero locks the axis.
    Xna::Vector2 AxisRates{1, 1};
    /// Pixels from the target to the point that the camera looks at: (0, -80) shows more of what is above it.
    Xna::Vector2 Offset{};
    /// Looks at where the target will be in this many seconds, if it keeps its velocity.
    float LookAhead = 0;
    /// How fast the look-ahead swings round when the target turns, per second.
    float LookAheadRate = 3;
    /// The furthest that the camera looks ahead, as a share of the viewport's width and height.
    float LookAheadLimit = 0.25f;
    /// Moves on a critically damped spring, which starts gently as well as stopping gently. The lag is the same.
    bool Spring = false;
    /// Slows down on the way to the edge of the bounds, instead of stopping dead there.
    bool SoftEdges = false;
    /// Under pixel snapping the view trails the target by whole steps of this many pixels, so that a smoothly followed
    /// sprite does not wobble between two. For a view magnified 4 times, use 0.25. With 0 the lag is free.
    float LagStep = 1;
};
}  // namespace Vantage
