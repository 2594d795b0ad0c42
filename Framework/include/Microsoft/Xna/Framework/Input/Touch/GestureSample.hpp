#pragma once
#include "Microsoft/Xna/Framework/Input/Touch/GestureType.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "System/TimeSpan.hpp"

namespace Microsoft::Xna::Framework::Input::Touch {
/// One step of a gesture.
class GestureSample {
public:
    /// No gesture.
    constexpr GestureSample() = default;
    /// From its parts.
    constexpr GestureSample(GestureType gestureType, System::TimeSpan timestamp, Vector2 position, Vector2 position2,
                            Vector2 delta, Vector2 delta2)
        : gestureType_(gestureType),
          timestamp_(timestamp),
          position_(position),
          position2_(position2),
          delta_(delta),
          delta2_(delta2) {}

    /// Which gesture it is.
    [[nodiscard]] constexpr GestureType getGestureTypeProperty() const { return gestureType_; }
    /// The game time at which it happened.
    [[nodiscard]] constexpr System::TimeSpan getTimestampProperty() const { return timestamp_; }
    ///@{
    /// Where the first finger is and how far it moved since the last sample, and in a pinch the second.
    [[nodiscard]] constexpr Vector2 getPositionProperty() const { return position_; }
    [[nodiscard]] constexpr Vector2 getDeltaProperty() const { return delta_; }
    [[nodiscard]] constexpr Vector2 getPosition2Property() const { return position2_; }
    [[nodiscard]] constexpr Vector2 getDelta2Property() const { return delta2_; }
    ///@}

private:
    GestureType gestureType_{};
    System::TimeSpan timestamp_;
    Vector2 position_, position2_, delta_, delta2_;
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
