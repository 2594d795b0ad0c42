#include "Vantage/GroupFramer.hpp"

#include <algorithm>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
namespace {
/// Like Frame, this obeys the limits that the game set, and not the default 0.1.
void ZoomTo(Camera2D& camera, float zoom) {
    Camera2D unlimited = camera;
    unlimited.setZoomLimits(zoom, zoom);
    camera.CopyView(unlimited);
}

/// The pixels between the edge of the viewport and the target nearest to it. Negative if one is out of view.
float Clearance(const Camera2D& camera, std::span<const Xna::Vector2> targets) {
    const Xna::Vector2 size = Detail::SizeOf(camera.getViewport());
    float least = size.X;
    for (const Xna::Vector2 target : targets) {
        const Xna::Vector2 at = camera.WorldToViewport(target);
        least = std::min({least, at.X, at.Y, size.X - at.X, size.Y - at.Y});
    }
    return least;
}

/// The least share of the way to the goal, no less than `share`, at which the targets are `needed` pixels clear.
float ShareThatClears(const Camera2D& from, const Camera2D& goal, std::span<const Xna::Vector2> targets, float share,
                      float needed) {
    const auto clears = [&](float amount) { return Clearance(Camera2D::Lerp(from, goal, amount), targets) >= needed; };
    if (clears(share)) return share;
    float enough = 1;
    for (int halving = 0; halving < 14; ++halving) {
        const float middle = (share + enough) / 2;
        (clears(middle) ? enough : share) = middle;
    }
    return enough;
}
}  // namespace

void GroupFramer::Update(Camera2D& camera, std::span<const Xna::Vector2> targets, float seconds) {
    const Detail::ArgumentCheck check("GroupFramer::Update");
    check.NotNegative("the time", seconds);
    check.NotNegative("Margin", Margin);
    check.NotNegative("Rate", Rate);
    check.Positive("ClosestZoom", ClosestZoom);
    for (const Xna::Vector2 target : targets) check.Finite("a target", target);
    if (targets.empty()) return;

    const Camera2D from = camera.Steadied();
    Camera2D goal = from;
    ZoomTo(goal, ClosestZoom);
    goal.Frame(targets, Margin);
    if (goal.getZoom() > ClosestZoom) ZoomTo(goal, ClosestZoom);

    if (cutting_) {
        camera.CopyView(goal);
        camera.CutTo(goal.getPositionProperty());
        cutting_ = false;
        return;
    }
    auto share = static_cast<float>(Detail::ShareClosed(Rate, seconds));
    // Near the bounds the goal itself may have less than the margin. If it has none, hurrying would not help.
    const float best = std::min(Clearance(goal, targets), Margin);
    if (best > -0.01f) share = ShareThatClears(from, goal, targets, share, std::min(best, best / 2));
    camera.CopyView(Camera2D::Lerp(from, goal, share));
}
}  // namespace Vantage
