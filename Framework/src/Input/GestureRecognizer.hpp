#pragma once
#include <optional>
#include <span>
#include <vector>

#include "Microsoft/Xna/Framework/Input/Touch/GestureSample.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchLocation.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// Finds gestures in the touches of one update after another. It follows one finger, or two while they pinch.
class GestureRecognizer {
public:
    using Touch = Xna::Input::Touch::TouchLocation;
    using Type = Xna::Input::Touch::GestureType;

    void Step(std::span<const Touch> touches, System::TimeSpan time, Type enabled);

    [[nodiscard]] bool HasGesture() const { return !found_.empty(); }
    Xna::Input::Touch::GestureSample TakeGesture();

private:
    struct Moment {
        Xna::Vector2 Position;
        System::TimeSpan Time;
    };
    /// What the first finger has done since it landed.
    struct Stroke {
        int Id;
        Moment Start;
        Xna::Vector2 Reported, Velocity;  // Reported is where the last sample left it.
        Type Drag = Type::None;
        bool CanTap = false, CanHold = false, Strayed = false;
    };

    void Begin(const Touch& touch);
    void FollowFinger(const Touch& touch, float seconds);
    void Drag(Xna::Vector2 position);
    void Lift(Xna::Vector2 position);
    void FollowPinch(const Touch& first, const Touch& second);
    [[nodiscard]] bool IsEnabled(Type type) const { return (enabled_ & type) != Type::None; }
    void Report(Type type, Xna::Vector2 position = {}, Xna::Vector2 delta = {}, Xna::Vector2 position2 = {},
                Xna::Vector2 delta2 = {});

    Type enabled_{};
    System::TimeSpan now_;
    std::optional<Stroke> stroke_;
    int secondId_ = 0;
    std::optional<Moment> lastTap_;
    std::vector<Xna::Input::Touch::GestureSample> found_;
};
}  // namespace Vantage::Detail
