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

private:
    void LookAhead(const Situation& camera, Vector2d target, double seconds, const FollowSettings& settings);
    Vector2d Chase(const Situation& camera, Vector2d aim, double seconds, const FollowSettings& settings);

    std::optional<Vector2d> lastTarget_;
    Vector2d lead_;      // World units.
    Vector2d velocity_;  // The spring's, in world units a second.
    Vector2d owed_;      // Pixels from the camera to where it would be with no LagStep.
};
}  // namespace Vantage::Detail
