#include "Input/InputState.hpp"

#include <bit>

#include "Vantage/Detail/Wrap.hpp"

namespace Vantage::Detail {
namespace {
struct EventApplier {
    InputState& State;
    const InputSettings& Settings;

    void operator()(const Platform::KeyEvent& event) const {
        State.Keyboard.Keys.Set(event.Key, event.Down);
        State.KeyboardByPosition.Keys.Set(event.Position, event.Down);
    }
    void operator()(const Platform::FocusEvent& event) const {
        if (event.Focused) return;
        // The releases will go to another window.
        State.Keyboard.Keys.ReleaseAll();
        State.KeyboardByPosition.Keys.ReleaseAll();
        State.Mouse.Buttons.ReleaseAll();
    }

    void operator()(const Platform::MouseButtonEvent& event) const {
        MouseInput& mouse = State.Mouse;
        if (mouse.Buttons.Set(event.Button, event.Down)) mouse.Places[event.Button].push_back(mouse.Pending.Position);
    }
    void operator()(const Platform::WheelEvent& event) const { State.Mouse.Pending.Notches += event.Notches; }
    void operator()(const Platform::MouseNudgeEvent& event) const {
        State.Mouse.Pending.Delta = State.Mouse.Pending.Delta + event.Delta;
    }
    void operator()(const Platform::MouseMoveEvent& event) const {
        MouseInput& mouse = State.Mouse;
        // Finding out where the pointer is does not mean that it came there from the corner.
        if (mouse.Seen) (*this)(Platform::MouseNudgeEvent{event.Position - mouse.Pending.Position});
        mouse.Pending.Position = event.Position;
        mouse.Seen = true;
    }

    void operator()(const Platform::TextEvent& event) const {
        if (!Settings.Modes.TextEntry) return;
        State.Text.PendingText += event.Text;
        State.Text.Composition = {};
    }
    void operator()(const Platform::CompositionEvent& event) const {
        if (Settings.Modes.TextEntry) State.Text.Composition = {event.Text, event.Cursor};
    }
    void operator()(const Platform::TouchEvent& event) const { State.Touch.Queue(event); }

    void operator()(const Platform::PadConnectionEvent& event) const {
        PadInput& pad = State.Pads[event.Slot];
        pad.Connected = event.Connected;
        if (event.Connected) return;
        pad.Buttons.ReleaseAll();
        pad.Pending = {};
    }
    // Using a pad connects it, which saves a script from having to.
    void operator()(const Platform::PadButtonEvent& event) const {
        State.Pads[event.Slot].Connected = true;
        State.Pads[event.Slot].Buttons.Set(static_cast<std::size_t>(std::countr_zero(event.Button)), event.Down);
    }
    void operator()(const Platform::PadAxisEvent& event) const {
        State.Pads[event.Slot].Connected = true;
        State.Pads[event.Slot].Pending[event.Axis] = event.Value;
    }

    /// The rest concern the window.
    void operator()(const auto&) const {}
};
}  // namespace

void KeyboardInput::Step() {
    if (!Keys.Step()) return;
    State = {};
    for (std::size_t code = 0; code < Keys.getNow().size(); ++code)
        if (Keys.getNow()[code]) State.Press(static_cast<Xna::Input::Keys>(code));
}

void MouseInput::Step() {
    Buttons.Step();
    WheelDelta = static_cast<float>(Pending.Notches - Now.Notches);
    Now = Pending;
    Pending.Delta = {};
    // A click that is already over is shown where it happened, not where the pointer has gone since.
    for (std::size_t button = 0; button < Places.size(); ++button) {
        std::vector<Xna::Point>& places = Places[button];
        if (!Buttons.IsWaiting(button)) places.clear();
        if (places.empty()) continue;
        Now.Position = places.front();
        places.erase(places.begin());
    }
}

void PadInput::Step() {
    Before = Now;
    Now = Pending;
    if (Buttons.Step() || Now != Before) Packet = WrappingAdd(Packet, 1);
}

void TextEntry::Step() {
    Text.swap(PendingText);
    PendingText.clear();
}

void InputState::Apply(const Platform::Event& event, const InputSettings& settings) {
    std::visit(EventApplier{*this, settings}, event);
}

void InputState::Step(System::TimeSpan time, const InputSettings& settings) {
    Keyboard.Step();
    KeyboardByPosition.Step();
    Mouse.Step();
    for (PadInput& pad : Pads) pad.Step();
    Text.Step();
    Touch.Step(time, settings.Touch);
}

InputHub& GetInputHub() {
    static InputHub& hub = *new InputHub;  // Never destroyed: a Game may be a static that dies later.
    return hub;
}
}  // namespace Vantage::Detail
