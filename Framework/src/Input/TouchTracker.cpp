#include "Input/TouchTracker.hpp"

#include <algorithm>

namespace Vantage::Detail {
using Xna::Input::Touch::TouchLocationState;

static float DisplayScale(int display, int backBuffer) {
    return display > 0 && backBuffer > 0 ? static_cast<float>(display) / static_cast<float>(backBuffer) : 1;
}

void TouchTracker::Step(System::TimeSpan time, const TouchSettings& settings) {
    std::erase_if(fingers_, [](const Finger& finger) { return finger.State == TouchLocationState::Released; });
    for (Finger& finger : fingers_) {
        finger.PreviousState = finger.State;
        finger.PreviousPosition = finger.Position;
        finger.State = TouchLocationState::Moved;
    }

    const Xna::Vector2 scale(DisplayScale(settings.DisplaySize.X, settings.BackBufferSize.X),
                             DisplayScale(settings.DisplaySize.Y, settings.BackBufferSize.Y));
    while (taken_ < queue_.size() && Take(queue_[taken_], scale)) ++taken_;
    if (taken_ == queue_.size()) {
        queue_.clear();
        taken_ = 0;
    }

    touches_.clear();
    for (const Finger& finger : fingers_)
        touches_.emplace_back(finger.Id, finger.State, finger.Position, finger.PreviousState, finger.PreviousPosition);
    gestures_.Step(touches_, time, settings.Gestures);
}

bool TouchTracker::Take(const Platform::TouchEvent& event, Xna::Vector2 scale) {
    const auto finger = std::find_if(fingers_.begin(), fingers_.end(),
                                     [&](const Finger& candidate) { return candidate.Key == event.Finger; });
    if (finger == fingers_.end()) {
        if (event.Position && fingers_.size() < MostTouches)
            fingers_.push_back({event.Finger, ++lastId_, TouchLocationState::Pressed, {}, *event.Position * scale, {}});
        return true;
    }
    if (finger->State != TouchLocationState::Moved) return false;  // The game has yet to see it land or lift.
    if (event.Position) {
        finger->Position = *event.Position * scale;
    } else {
        finger->State = TouchLocationState::Released;
    }
    return true;
}
}  // namespace Vantage::Detail
