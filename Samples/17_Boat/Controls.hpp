// What the player wants, from the keyboard or a pad. The rest of the game names no key or button.
#pragma once
#include <algorithm>

#include "Microsoft/Xna/Framework/Input/GamePad.hpp"
#include "Vantage/Input.hpp"

struct Controls {
    float Throttle = 0, Rudder = 0, Zoom = 0;  // Each from -1 to 1.
    bool Start = false, TurnView = false, Music = false, Quit = false;
    bool HasPad = false;
};

inline Controls ReadControls() {
    using namespace Microsoft::Xna::Framework;
    using namespace Microsoft::Xna::Framework::Input;

    const GamePadState pad = GamePad::GetState(PlayerIndex::One);
    const GamePadThumbSticks& sticks = pad.getThumbSticksProperty();
    const GamePadTriggers& triggers = pad.getTriggersProperty();
    const auto axis = [](Keys less, Keys more, float onPad) {
        return std::clamp(Vantage::GetKeyAxis(less, more) + onPad, -1.0f, 1.0f);
    };
    const auto pressed = [](Keys key, Buttons onPad) { return Vantage::WasPressed(key) || Vantage::WasPressed(onPad); };
    return {
        .Throttle = axis(Keys::Down, Keys::Up, triggers.getRightProperty() - triggers.getLeftProperty()),
        .Rudder = axis(Keys::Left, Keys::Right, sticks.getLeftProperty().X),
        .Zoom = axis(Keys::X, Keys::Z, sticks.getRightProperty().Y),
        .Start = pressed(Keys::Enter, Buttons::Start),
        .TurnView = pressed(Keys::C, Buttons::Y),
        .Music = pressed(Keys::M, Buttons::X),
        .Quit = pressed(Keys::Escape, Buttons::Back),
        .HasPad = pad.getIsConnectedProperty(),
    };
}
