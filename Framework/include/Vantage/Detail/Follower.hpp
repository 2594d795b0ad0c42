#pragma once
#include <optional>

#include "Vantage/Detail/CameraView.hpp"
#include "Vantage/FollowSettings.hpp"

namespace Vantage::Detail {
class Leeway;

/// What following remembers between steps. A new one is at rest and has seen no target.
class Follower {
public:
    /// Where the camera is, what it shows and where it may go.
    struct Situation {
        Vector2d Position;
        const ViewAxes& Axes;
        Vector2d Pixels;
        const Leeway& Allowed;
    };

    /// Returns the camera's next position.
    Vector2d Step(const Situation& camera, Vector2d target, double seconds, const FollowSettings& settings);
    /// Returns the pose's next nudge, for a camera that has stepped to `next`.
    Vector2d KeepStep(const Situation& camera, Vector2d nudge, Vector2d next, Vector2d target, float lagStep);
    /// The step that the latest nudge was for.
    [[nodiscard]] float getLagStep() const { return lagStep_; }
    /// The latest target.
    [[nodiscard]] const std::optional<Vector2d>& getTarget() const { return lastTarget_; }

private:
    void LookAhead(const Situation& camera, Vector2d target, double seconds, const FollowSettings& settings);
    Vector2d Chase(const Situation& camera, Vector2d aim, double seconds, const FollowSettings& settings);

    std::optional<Vector2d> lastTarget_;
    Vector2d lead_;      // World units.
    Vector2d velocity_;  // The spring's, in world units a second.
    float lagStep_ = 0;
};
}  // namespace Vantage::Detail
