#pragma once
#include "Vantage/Camera2D.hpp"
#include "Vantage/Detail/Tween.hpp"
#include "Vantage/Easing.hpp"

namespace Vantage {
/// Glides a camera from the view it has to another camera's, which may keep moving meanwhile.
/// A time that is negative or not finite throws std::invalid_argument.
class CameraTransition {
public:
    /// Sets off from a camera's present view. Starting again halfway carries on from there, with no jump.
    void Start(const Camera2D& from, float duration, Easing easing = Easing::InOut);
    /// Sets the view of `camera`, which keeps its own viewport, bounds, limits and shake. Before the first Start and
    /// after arriving, that view is simply the destination's.
    void Update(Camera2D& camera, const Camera2D& destination, float seconds);
    /// True from Start until the camera arrives.
    [[nodiscard]] bool IsRunning() const { return tween_.IsRunning(); }

private:
    Camera2D from_;
    Detail::Tween tween_;
};
}  // namespace Vantage
