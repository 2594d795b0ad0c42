#include "Input/GestureRecognizer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace Vantage::Detail {
namespace {
constexpr float StillRadius = 16;      // Pixels that a finger may wander and still tap or hold.
constexpr float DoubleTapRadius = 40;  // Pixels.
constexpr double DoubleTapSeconds = 0.3;
constexpr double HoldSeconds = 1;
constexpr float FlickSpeed = 100;         // Pixels a second.
constexpr float VelocitySeconds = 0.03f;  // How long the estimate of speed takes to forget.
constexpr std::size_t MostGestures = 256;

using TouchPoint = GestureRecognizer::Touch;
using TouchPhase = Xna::Input::Touch::TouchLocationState;

bool IsLifted(const TouchPoint& touch) { return touch.getStateProperty() == TouchPhase::Released; }

Xna::Vector2 Movement(const TouchPoint& touch) {
    TouchPoint before;
    return touch.TryGetPreviousLocation(before) ? touch.getPositionProperty() - before.getPositionProperty()
                                                : Xna::Vector2();
}

const TouchPoint& TouchWithId(std::span<const TouchPoint> touches, int id) {
    return *std::find_if(touches.begin(), touches.end(),
                         [id](const TouchPoint& touch) { return touch.getIdProperty() == id; });
}
}  // namespace

void GestureRecognizer::Step(std::span<const Touch> touches, System::TimeSpan time, Type enabled) {
    const auto seconds = static_cast<float>((time - std::exchange(now_, time)).getTotalSecondsProperty());
    enabled_ = enabled;
    if (secondId_ != 0) {
        FollowPinch(TouchWithId(touches, stroke_->Id), TouchWithId(touches, secondId_));
    } else if (stroke_) {
        FollowFinger(TouchWithId(touches, stroke_->Id), seconds);
    }

    for (const Touch& touch : touches) {
        if (IsLifted(touch)) continue;
        if (!stroke_) {
            Begin(touch);
        } else if (secondId_ == 0 && touch.getIdProperty() != stroke_->Id &&
                   IsEnabled(Type::Pinch | Type::PinchComplete)) {
            if (stroke_->Drag != Type::None) Report(Type::DragComplete);
            secondId_ = touch.getIdProperty();
        }
    }
}

void GestureRecognizer::Begin(const Touch& touch) {
    const Xna::Vector2 position = touch.getPositionProperty();
    stroke_ = Stroke{touch.getIdProperty(), {position, now_}, position, {}};
    if (touch.getStateProperty() != TouchPhase::Pressed) return;  // Left over from a pinch, so it can only drag.

    const std::optional<Moment> tap = std::exchange(lastTap_, std::nullopt);
    const bool doubled = tap && IsEnabled(Type::DoubleTap) &&
                         (now_ - tap->Time).getTotalSecondsProperty() <= DoubleTapSeconds &&
                         Xna::Vector2::Distance(position, tap->Position) <= DoubleTapRadius;
    if (doubled) Report(Type::DoubleTap, position);
    stroke_->CanTap = !doubled;
    stroke_->CanHold = true;
}

void GestureRecognizer::FollowFinger(const Touch& touch, float seconds) {
    Stroke& stroke = *stroke_;
    const Xna::Vector2 position = touch.getPositionProperty();
    // A lift often comes an update after the last movement, which does not mean that the finger stopped.
    if (seconds > 0 && !(IsLifted(touch) && Movement(touch) == Xna::Vector2()))
        stroke.Velocity =
            Xna::Vector2::Lerp(Movement(touch) / seconds, stroke.Velocity, std::exp(-seconds / VelocitySeconds));

    stroke.Strayed = stroke.Strayed || Xna::Vector2::Distance(position, stroke.Start.Position) > StillRadius;
    if (stroke.Strayed) {
        Drag(position);
    } else if (stroke.CanHold && (now_ - stroke.Start.Time).getTotalSecondsProperty() >= HoldSeconds) {
        stroke.CanHold = stroke.CanTap = false;
        Report(Type::Hold, position);
    }
    if (IsLifted(touch)) Lift(position);
}

void GestureRecognizer::Drag(Xna::Vector2 position) {
    Stroke& stroke = *stroke_;
    Xna::Vector2 delta = position - stroke.Reported;
    if (stroke.Drag == Type::None) {
        const Type along = std::abs(delta.X) >= std::abs(delta.Y) ? Type::HorizontalDrag : Type::VerticalDrag;
        stroke.Drag = IsEnabled(along) ? along : enabled_ & Type::FreeDrag;
        if (stroke.Drag == Type::None) return;
    }
    stroke.Reported = position;
    if (stroke.Drag == Type::HorizontalDrag) delta.Y = 0;
    if (stroke.Drag == Type::VerticalDrag) delta.X = 0;
    if (delta != Xna::Vector2()) Report(stroke.Drag, position, delta);
}

void GestureRecognizer::Lift(Xna::Vector2 position) {
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    if (stroke.Strayed) {
        if (stroke.Velocity.Length() >= FlickSpeed) Report(Type::Flick, {}, stroke.Velocity);
        if (stroke.Drag != Type::None) Report(Type::DragComplete);
    } else if (stroke.CanTap) {
        Report(Type::Tap, position);
        lastTap_ = Moment{position, now_};
    }
}

void GestureRecognizer::FollowPinch(const Touch& first, const Touch& second) {
    if (Movement(first) != Xna::Vector2() || Movement(second) != Xna::Vector2())
        Report(Type::Pinch, first.getPositionProperty(), Movement(first), second.getPositionProperty(),
               Movement(second));
    if (!IsLifted(first) && !IsLifted(second)) return;
    Report(Type::PinchComplete);
    stroke_.reset();
    secondId_ = 0;
}

void GestureRecognizer::Report(Type type, Xna::Vector2 position, Xna::Vector2 delta, Xna::Vector2 position2,
                               Xna::Vector2 delta2) {
    if (!IsEnabled(type)) return;
    if (found_.size() == MostGestures) TakeGesture();
    found_.emplace_back(type, now_, position, position2, delta, delta2);
}

Xna::Input::Touch::GestureSample GestureRecognizer::TakeGesture() {
    const Xna::Input::Touch::GestureSample oldest = found_.front();
    found_.erase(found_.begin());
    return oldest;
}
}  // namespace Vantage::Detail
