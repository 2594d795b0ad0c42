#include "Vantage/CameraTransition.hpp"

#include "Camera/ArgumentCheck.hpp"

namespace Vantage {
void CameraTransition::Start(const Camera2D& from, float duration, Easing easing) {
    Detail::ArgumentCheck("CameraTransition::Start").NotNegative("the duration", duration);
    from_ = from;
    from_.setBounds(std::nullopt);  // On the way, only the bounds of the camera being moved count.
    tween_ = {duration, easing};
}

void CameraTransition::Update(Camera2D& camera, const Camera2D& destination, float seconds) {
    Detail::ArgumentCheck("CameraTransition::Update").NotNegative("the time", seconds);
    camera.CopyView(Camera2D::Lerp(from_, destination, tween_.Advance(seconds)));
}
}  // namespace Vantage
