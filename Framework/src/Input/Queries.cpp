// What Vantage adds to XNA's keyboard and mouse.
#include "Input/InputState.hpp"
#include "Input/KeyAxis.hpp"
#include "Math/Points.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/TextInput.hpp"

namespace Vantage {
namespace {
Detail::InputState& Devices() { return Detail::GetInputHub().State; }
Platform::InputModes& Modes() { return Detail::GetInputHub().Settings.Modes; }

const Platform::KeyLayout& Layout() {
    static const Platform::KeyLayout us;
    const Platform::EventPump* pump = Detail::GetInputHub().Pump;
    return pump != nullptr ? pump->getLayout() : us;
}

Platform::KeyCode CodeOf(Xna::Input::Keys key) {
    return static_cast<unsigned>(key) < 256 ? static_cast<Platform::KeyCode>(key) : 0;
}

void RemoveLastCodePoint(std::string& text) {
    while (!text.empty()) {
        const bool continuation = (static_cast<unsigned char>(text.back()) & 0xC0) == 0x80;
        text.pop_back();
        if (!continuation) return;
    }
}
}  // namespace

bool WasPressed(Xna::Input::Keys key) { return Devices().Keyboard.Keys.ChangedTo(CodeOf(key), true); }
bool WasReleased(Xna::Input::Keys key) { return Devices().Keyboard.Keys.ChangedTo(CodeOf(key), false); }
bool WasPressed(MouseButton button) {
    return Devices().Mouse.Buttons.ChangedTo(static_cast<std::size_t>(button), true);
}
bool WasReleased(MouseButton button) {
    return Devices().Mouse.Buttons.ChangedTo(static_cast<std::size_t>(button), false);
}

float GetKeyAxis(Xna::Input::Keys less, Xna::Input::Keys more) {
    return Detail::KeyAxis(Devices().Keyboard.State, less, more);
}

Xna::Vector2 GetMousePosition() { return AsVector(Devices().Mouse.Now.Position); }

Xna::Point GetMouseDelta() { return Devices().Mouse.Now.Delta; }
float GetWheelDelta() { return Devices().Mouse.WheelDelta; }
void SetRelativeMouse(bool relative) { Modes().RelativeMouse = relative; }
bool IsMouseRelative() { return Modes().RelativeMouse; }

Xna::Input::KeyboardState GetKeyboardByPosition() { return Devices().KeyboardByPosition.State; }
Xna::Input::Keys GetKeyAt(Xna::Input::Keys position) {
    return static_cast<Xna::Input::Keys>(Layout().KeyAt(CodeOf(position)));
}
std::string GetKeyLabel(Xna::Input::Keys position) { return Layout().LabelAt(CodeOf(position)); }

void StartTextInput(const Xna::Rectangle& area) { Modes().TextEntry = area; }

void StopTextInput() {
    Modes().TextEntry.reset();
    Devices().Text.Composition = {};
}

bool IsTextInputActive() { return Modes().TextEntry.has_value(); }
const std::string& GetTypedText() { return Devices().Text.Text; }
const TextComposition& GetTextComposition() { return Devices().Text.Composition; }

void ApplyTypedText(std::string& line) {
    for (const char byte : GetTypedText()) {
        if (byte == '\b') RemoveLastCodePoint(line);
        if (static_cast<unsigned char>(byte) >= ' ') line += byte;
    }
}
}  // namespace Vantage
