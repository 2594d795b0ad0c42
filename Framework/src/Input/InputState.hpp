#pragma once
#include <array>
#include <optional>
#include <string>

#include "Input/Latches.hpp"
#include "Input/TouchTracker.hpp"
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Platform/EventPump.hpp"
#include "Vantage/TextInput.hpp"

namespace Vantage::Detail {
// In each device, Apply changes what is pending and Step makes that what the game sees.

struct KeyboardInput {
    void Step();

    Latches<256> Keys;
    Xna::Input::KeyboardState State;
};

struct MouseInput {
    void Step();

    struct Motion {
        Xna::Point Position, Delta;
        double Notches = 0;  // A running total, so that fractions add up.
    };
    Latches<Platform::MouseButtons> Buttons;
    std::array<std::vector<Xna::Point>, Platform::MouseButtons> Places;  ///< Of each button's waiting changes.
    Motion Pending, Now;
    float WheelDelta = 0;
    bool Seen = false;
};

struct PadInput {
    void Step();

    using Axes = std::array<float, Platform::PadAxes>;
    Latches<16> Buttons;
    Axes Pending{}, Now{}, Before{};
    bool Connected = false;
    int Packet = 0;
};

struct TextEntry {
    void Step();

    std::string PendingText, Text;
    TextComposition Composition;
};

/// What the game has asked of the devices. It may ask before it runs.
struct InputSettings {
    Platform::InputModes Modes;
    TouchSettings Touch;
};

/// Every device as the running game sees it, built from events.
struct InputState {
    void Apply(const Platform::Event& event, const InputSettings& settings);
    /// Moves on to the update at that game time.
    void Step(System::TimeSpan time, const InputSettings& settings);

    KeyboardInput Keyboard, KeyboardByPosition;
    MouseInput Mouse;
    std::array<PadInput, Platform::PadSlots> Pads;
    TextEntry Text;
    TouchTracker Touch;
};

/// What XNA's static input classes read. There is one for the process, as there is one keyboard.
struct InputHub {
    InputState State;
    InputSettings Settings;
    Platform::EventPump* Pump = nullptr;  ///< Null unless a game is running.
    bool Replaying = false;               ///< The machine's own devices are left alone.
};
InputHub& GetInputHub();
}  // namespace Vantage::Detail
