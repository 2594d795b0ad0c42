// The input state types, which are plain values.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "Input/DeadZones.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadState.hpp"
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Microsoft/Xna/Framework/Input/MouseState.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchCollection.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Input {
namespace {
float ClampAxis(float value, float lowest) { return std::isnan(value) ? 0 : std::clamp(value, lowest, 1.0f); }
Vector2 ClampStick(Vector2 stick) { return {ClampAxis(stick.X, -1), ClampAxis(stick.Y, -1)}; }

Buttons When(bool condition, Buttons button) { return condition ? button : Buttons{}; }

Buttons AxisButton(float value, float deadZone, Buttons negative, Buttons positive) {
    return When(value < -deadZone, negative) | When(value > deadZone, positive);
}

Buttons AnalogueButtons(const GamePadThumbSticks& sticks, const GamePadTriggers& triggers) {
    using namespace Vantage::Detail;
    const Vector2 left = sticks.getLeftProperty();
    const Vector2 right = sticks.getRightProperty();
    return AxisButton(left.X, LeftStickDeadZone, Buttons::LeftThumbstickLeft, Buttons::LeftThumbstickRight) |
           AxisButton(left.Y, LeftStickDeadZone, Buttons::LeftThumbstickDown, Buttons::LeftThumbstickUp) |
           AxisButton(right.X, RightStickDeadZone, Buttons::RightThumbstickLeft, Buttons::RightThumbstickRight) |
           AxisButton(right.Y, RightStickDeadZone, Buttons::RightThumbstickDown, Buttons::RightThumbstickUp) |
           When(triggers.getLeftProperty() > TriggerDeadZone, Buttons::LeftTrigger) |
           When(triggers.getRightProperty() > TriggerDeadZone, Buttons::RightTrigger);
}

Buttons DPadButtons(const GamePadDPad& pad) {
    return When(pad.getUpProperty() == ButtonState::Pressed, Buttons::DPadUp) |
           When(pad.getDownProperty() == ButtonState::Pressed, Buttons::DPadDown) |
           When(pad.getLeftProperty() == ButtonState::Pressed, Buttons::DPadLeft) |
           When(pad.getRightProperty() == ButtonState::Pressed, Buttons::DPadRight);
}
}  // namespace

std::vector<Keys> KeyboardState::GetPressedKeys() const {
    std::vector<Keys> keys;
    for (int code = 0; code < 256; ++code)
        if (IsKeyDown(static_cast<Keys>(code))) keys.push_back(static_cast<Keys>(code));
    return keys;
}

int KeyboardState::GetHashCode() const {
    return static_cast<int>(std::accumulate(words_.begin(), words_.end(), 0U, std::bit_xor()));
}

int MouseState::GetHashCode() const {
    return x_ ^ y_ ^ wheel_ ^ GamePadDPad(leftButton_, middleButton_, rightButton_, xButton1_).GetHashCode();
}

std::string MouseState::ToString() const {
    std::string held;
    for (const auto& [state, name] :
         {std::pair(leftButton_, " Left"), std::pair(rightButton_, " Right"), std::pair(middleButton_, " Middle"),
          std::pair(xButton1_, " XButton1"), std::pair(xButton2_, " XButton2")}) {
        if (state == ButtonState::Pressed) held += name;
    }
    return Vantage::Join("{X:", x_, " Y:", y_, " Buttons:", held.empty() ? "None" : held.substr(1), " Wheel:", wheel_,
                         "}");
}

int GamePadDPad::GetHashCode() const { return static_cast<int>(DPadButtons(*this)); }

GamePadThumbSticks::GamePadThumbSticks(Vector2 leftPosition, Vector2 rightPosition)
    : left_(ClampStick(leftPosition)), right_(ClampStick(rightPosition)) {}

int GamePadThumbSticks::GetHashCode() const { return left_.GetHashCode() ^ right_.GetHashCode(); }

GamePadTriggers::GamePadTriggers(float leftTrigger, float rightTrigger)
    : left_(ClampAxis(leftTrigger, 0)), right_(ClampAxis(rightTrigger, 0)) {}

int GamePadTriggers::GetHashCode() const { return Vector2(left_, right_).GetHashCode(); }

GamePadState::GamePadState(GamePadThumbSticks thumbSticks, GamePadTriggers triggers, GamePadButtons buttons,
                           GamePadDPad dPad)
    : connected_(true),
      buttons_(buttons.held_ | DPadButtons(dPad) | AnalogueButtons(thumbSticks, triggers)),
      dPad_(buttons_.StateOf(Buttons::DPadUp), buttons_.StateOf(Buttons::DPadDown), buttons_.StateOf(Buttons::DPadLeft),
            buttons_.StateOf(Buttons::DPadRight)),
      thumbSticks_(thumbSticks),
      triggers_(triggers) {}

GamePadState::GamePadState(Vector2 leftThumbStick, Vector2 rightThumbStick, float leftTrigger, float rightTrigger,
                           Buttons buttons)
    : GamePadState({leftThumbStick, rightThumbStick}, {leftTrigger, rightTrigger}, GamePadButtons(buttons), {}) {}

GamePadState::GamePadState(Vector2 leftThumbStick, Vector2 rightThumbStick, float leftTrigger, float rightTrigger,
                           const std::vector<Buttons>& buttons)
    : GamePadState(leftThumbStick, rightThumbStick, leftTrigger, rightTrigger,
                   std::accumulate(buttons.begin(), buttons.end(), Buttons{}, std::bit_or())) {}

int GamePadState::GetHashCode() const {
    return buttons_.GetHashCode() ^ thumbSticks_.GetHashCode() ^ triggers_.GetHashCode() ^ packet_;
}

std::string GamePadState::ToString() const { return connected_ ? "{IsConnected:True}" : "{IsConnected:False}"; }

namespace Touch {
std::string TouchLocation::ToString() const { return Vantage::Join("{Position:", position_.ToString(), "}"); }

TouchCollection::TouchCollection(std::initializer_list<TouchLocation> touches) : connected_(true) {
    for (const TouchLocation& touch : touches) Append(touch);
}

TouchCollection::TouchCollection(const std::vector<TouchLocation>& touches) : connected_(true) {
    for (const TouchLocation& touch : touches) Append(touch);
}

void TouchCollection::Append(const TouchLocation& touch) {
    const auto used = static_cast<std::size_t>(count_);
    if (used == touches_.size())
        throw System::ArgumentOutOfRangeException(Vantage::Join("TouchCollection: pass at most ", used, " touches."));
    touches_[used] = touch;
    ++count_;
}

const TouchLocation& TouchCollection::operator[](int index) const {
    if (index < 0 || index >= count_) {
        throw System::ArgumentOutOfRangeException(Vantage::Join("TouchCollection[", index, "]: there are ", count_,
                                                                " touches. Check getCountProperty first."));
    }
    return begin()[index];
}

bool TouchCollection::FindById(int id, TouchLocation& touchLocation) const {
    const auto* found = std::find_if(begin(), end(), [id](const auto& touch) { return touch.getIdProperty() == id; });
    touchLocation = found != end() ? *found : TouchLocation(-1, TouchLocationState::Invalid, {});
    return found != end();
}

int TouchCollection::IndexOf(const TouchLocation& item) const {
    const auto* found = std::find(begin(), end(), item);
    return found != end() ? static_cast<int>(found - begin()) : -1;
}

void TouchCollection::CopyTo(std::vector<TouchLocation>& array, int arrayIndex) const {
    if (arrayIndex < 0 || std::ssize(array) - arrayIndex < count_) {
        throw System::ArgumentOutOfRangeException(Vantage::Join("TouchCollection::CopyTo: ", count_,
                                                                " touches do not fit at index ", arrayIndex, " of ",
                                                                array.size(), " elements."));
    }
    std::copy(begin(), end(), array.begin() + arrayIndex);
}
}  // namespace Touch
}  // namespace Microsoft::Xna::Framework::Input
