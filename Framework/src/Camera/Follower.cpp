#include "Vantage/Detail/Follower.hpp"

#include <cmath>

#include "Camera/Geometry.hpp"
#include "Camera/Leeway.hpp"

namespace Vantage::Detail {
namespace {
/// Returns how far a critically damped spring moves along one axis, and updates its velocity. It is the exact
/// solution, so any step is stable.
double SpringMove(double gap, double& velocity, double rate, double seconds) {
    const double stiffness = 2 * rate;  // Trails a moving target by as much as the plain follow does.
    if (stiffness == 0) {
        velocity = 0;
        return 0;
    }
    if (std::abs(gap) < 1e-6) {  // Inside the dead zone nothing pulls, and only the damper acts.
        const double lost = velocity * ShareClosed(2 * stiffness, seconds);
        velocity -= lost;
        return lost / (2 * stiffness);
    }
    const double decay = std::exp(-stiffness * seconds), drift = (velocity - stiffness * gap) * seconds;
    velocity = (velocity - stiffness * drift) * decay;
    return gap + (drift - gap) * decay;
}
}  // namespace

Vector2d Follower::Step(const Situation& camera, Vector2d target, double seconds, const FollowSettings& settings) {
    LookAhead(camera, target, seconds, settings);
    return Chase(camera, target + lead_, seconds, settings);
}

Vector2d Follower::KeepStep(const Situation& camera, Vector2d nudge, Vector2d next, Vector2d target, float lagStep) {
    lagStep_ = lagStep;
    if (lagStep == 0) return {};
    const ViewAxes& axes = camera.Axes;
    const Vector2d shown = camera.Position + axes.ToWorld(nudge);
    const Vector2d lag = NearestPixel(axes.ToScreen(target - next) * (1.0 / lagStep)) * lagStep;

    // Rounding must not move a view that would have stood still, nor take one backwards.
    const Vector2d smooth = axes.ToScreen(next - camera.Position), rounded = axes.ToScreen(target - shown) - lag;
    const auto keep = [](double move, double along) { return std::abs(along) > 1e-9 && move * along > 0 ? move : 0; };
    const Vector2d move(keep(rounded.X, smooth.X), keep(rounded.Y, smooth.Y));
    return ClampEach(axes.ToScreen(shown + axes.ToWorld(move) - next), {lagStep, lagStep});
}

Vector2d Follower::Chase(const Situation& camera, Vector2d aim, double seconds, const FollowSettings& settings) {
    const ViewAxes& axes = camera.Axes;
    Vector2d gap = axes.ToScreen(aim - camera.Position) + settings.Offset;
    gap = gap - ClampEach(gap, Vector2d(settings.DeadZone) * 0.5);
    if (settings.SoftEdges) {
        gap = axes.ToScreen(camera.Allowed.Clamp(camera.Position + axes.ToWorld(gap)) - camera.Position);
    }

    const Vector2d rate = Vector2d(settings.AxisRates) * settings.Rate;
    Vector2d move, velocity;
    if (settings.Spring) {
        velocity = axes.ToScreen(velocity_);
        move = {SpringMove(gap.X, velocity.X, rate.X, seconds), SpringMove(gap.Y, velocity.Y, rate.Y, seconds)};
    } else {
        move = gap * Vector2d(ShareClosed(rate.X, seconds), ShareClosed(rate.Y, seconds));
    }

    const Vector2d wanted = camera.Position + axes.ToWorld(move), next = camera.Allowed.Clamp(wanted);
    // A spring that kept its speed against an edge would be slow to leave it.
    velocity_ = axes.ToWorld(velocity) * Vector2d(next.X == wanted.X ? 1 : 0, next.Y == wanted.Y ? 1 : 0);
    return next;
}

void Follower::LookAhead(const Situation& camera, Vector2d target, double seconds, const FollowSettings& settings) {
    if (lastTarget_ && seconds == 0) return;
    if (lastTarget_ && (settings.LookAhead > 0 || lead_ != Vector2d())) {
        const Vector2d ahead = camera.Axes.ToScreen(target - *lastTarget_) * (settings.LookAhead / seconds);
        const Vector2d wanted = camera.Axes.ToWorld(ClampEach(ahead, camera.Pixels * settings.LookAheadLimit));
        lead_ = lead_ + (wanted - lead_) * ShareClosed(settings.LookAheadRate, seconds);
    }
    lastTarget_ = target;
}
}  // namespace Vantage::Detail
