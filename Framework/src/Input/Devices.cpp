// XNA's Keyboard, Mouse and TouchPanel.
#include <cmath>

#include "Input/InputState.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchPanel.hpp"
#include "System/ArgumentException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"
#include "Vantage/Detail/Wrap.hpp"

namespace Microsoft::Xna::Framework::Input {
using Vantage::Detail::GetInputHub;

static void RequireGameWindow(const char* device, std::intptr_t handle) {
    if (handle == 0 || GetInputHub().Pump == nullptr || handle == Mouse::getWindowHandleProperty()) return;
    throw System::ArgumentException(
        Vantage::Join(device, "::setWindowHandleProperty(", handle, "): input comes from the game's own window only."));
}

KeyboardState Keyboard::GetState() { return GetInputHub().State.Keyboard.State; }
KeyboardState Keyboard::GetState(PlayerIndex) { return GetState(); }

MouseState Mouse::GetState() {
    const Vantage::Detail::MouseInput& mouse = GetInputHub().State.Mouse;
    const auto button = [&mouse](std::size_t index) { return static_cast<ButtonState>(mouse.Buttons.getNow()[index]); };
    const int wheel = Vantage::Detail::Wrap(std::llround(mouse.Now.Notches * 120));
    return {mouse.Now.Position.X, mouse.Now.Position.Y, wheel, button(0), button(1), button(2), button(3), button(4)};
}

void Mouse::SetPosition(int x, int y) {
    Vantage::Detail::InputHub& hub = GetInputHub();
    hub.State.Mouse.Now.Position = hub.State.Mouse.Pending.Position = {x, y};
    if (hub.Pump != nullptr && !hub.Replaying) hub.Pump->WarpPointer({x, y});
}

std::intptr_t Mouse::getWindowHandleProperty() {
    return GetInputHub().Pump != nullptr ? GetInputHub().Pump->getWindow().getHandle() : 0;
}

void Mouse::setWindowHandleProperty(std::intptr_t handle) { RequireGameWindow("Mouse", handle); }

namespace Touch {
static Vantage::Detail::TouchSettings& Settings() { return GetInputHub().Settings.Touch; }
static Vantage::Detail::TouchTracker& Tracker() { return GetInputHub().State.Touch; }

TouchCollection TouchPanel::GetState() {
    TouchCollection touches(Tracker().getTouches());
    touches.connected_ = GetCapabilities().getIsConnectedProperty();
    return touches;
}

TouchPanelCapabilities TouchPanel::GetCapabilities() {
    TouchPanelCapabilities capabilities;
    if (Tracker().WasEverTouched() || (!GetInputHub().Replaying && Vantage::Platform::EventPump::HasTouchScreen()))
        capabilities.maximumTouchCount_ = Vantage::Detail::TouchTracker::MostTouches;
    return capabilities;
}

GestureType TouchPanel::getEnabledGesturesProperty() { return Settings().Gestures; }
void TouchPanel::setEnabledGesturesProperty(GestureType gestures) { Settings().Gestures = gestures; }
bool TouchPanel::getIsGestureAvailableProperty() { return Tracker().getGestures().HasGesture(); }

GestureSample TouchPanel::ReadGesture() {
    if (!getIsGestureAvailableProperty()) {
        throw System::InvalidOperationException(
            "TouchPanel::ReadGesture: there is no gesture. Check getIsGestureAvailableProperty first.");
    }
    return Tracker().getGestures().TakeGesture();
}

int TouchPanel::getDisplayWidthProperty() { return Settings().DisplaySize.X; }
void TouchPanel::setDisplayWidthProperty(int width) { Settings().DisplaySize.X = width; }
int TouchPanel::getDisplayHeightProperty() { return Settings().DisplaySize.Y; }
void TouchPanel::setDisplayHeightProperty(int height) { Settings().DisplaySize.Y = height; }
DisplayOrientation TouchPanel::getDisplayOrientationProperty() { return Settings().Orientation; }
void TouchPanel::setDisplayOrientationProperty(DisplayOrientation orientation) { Settings().Orientation = orientation; }
std::intptr_t TouchPanel::getWindowHandleProperty() { return Mouse::getWindowHandleProperty(); }
void TouchPanel::setWindowHandleProperty(std::intptr_t handle) { RequireGameWindow("TouchPanel", handle); }
}  // namespace Touch
}  // namespace Microsoft::Xna::Framework::Input
