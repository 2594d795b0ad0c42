#include "Microsoft/Xna/Framework/Input/GamePad.hpp"

#include <algorithm>
#include <cmath>

#include "Input/DeadZones.hpp"
#include "Input/InputState.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"
#include "Vantage/Input.hpp"

namespace Vantage::Detail {
namespace {
using Xna::Input::Buttons;
using Xna::Input::GamePadDeadZone;

/// The player's slot. The first call in a run also finds the pads.
std::size_t PadSlot(Xna::PlayerIndex player) {
    const auto slot = static_cast<std::size_t>(player);
    if (slot >= Platform::PadSlots) {
        throw System::ArgumentOutOfRangeException(Join("GamePad: there is no player ", static_cast<int>(player),
                                                       ". Use PlayerIndex::One to Four, which are 0 to 3."));
    }
    if (InputHub& hub = GetInputHub(); hub.Pump != nullptr && !hub.Replaying) {
        Platform::Events events;
        hub.Pump->StartPads(events);
        for (const Platform::Event& event : events) hub.State.Apply(event, hub.Settings);
    }
    return slot;
}

const PadInput& PadOf(Xna::PlayerIndex player) { return GetInputHub().State.Pads[PadSlot(player)]; }
Platform::Pads* RealPads() { return GetInputHub().Pump != nullptr ? GetInputHub().Pump->getPads() : nullptr; }

/// Zero inside the dead zone, and from there to full scale at the end of the travel.
float PastDeadZone(float value, float deadZone) {
    return std::abs(value) > deadZone ? (value - std::copysign(deadZone, value)) / (1 - deadZone) : 0;
}

Xna::Vector2 StickPastDeadZone(Xna::Vector2 stick, float deadZone, GamePadDeadZone mode) {
    if (mode == GamePadDeadZone::None) return stick;
    if (mode != GamePadDeadZone::Circular) return {PastDeadZone(stick.X, deadZone), PastDeadZone(stick.Y, deadZone)};
    const float length = stick.Length();
    return length > deadZone ? stick * (std::min(PastDeadZone(length, deadZone), 1.0f) / length) : Xna::Vector2();
}

Xna::Input::GamePadState PadState(const PadInput::Axes& axes, const std::bitset<16>& held, GamePadDeadZone mode) {
    const float trigger = mode == GamePadDeadZone::None ? 0 : TriggerDeadZone;
    return {StickPastDeadZone({axes[Platform::LeftX], axes[Platform::LeftY]}, LeftStickDeadZone, mode),
            StickPastDeadZone({axes[Platform::RightX], axes[Platform::RightY]}, RightStickDeadZone, mode),
            PastDeadZone(axes[Platform::LeftTrigger], trigger), PastDeadZone(axes[Platform::RightTrigger], trigger),
            static_cast<Buttons>(held.to_ulong())};
}

bool PadButtonChangedTo(bool down, Buttons button, Xna::PlayerIndex player) {
    const PadInput& pad = PadOf(player);
    return PadState(pad.Now, pad.Buttons.getNow(), GamePadDeadZone::IndependentAxes).IsButtonDown(button) == down &&
           PadState(pad.Before, pad.Buttons.getBefore(), GamePadDeadZone::IndependentAxes).IsButtonDown(button) != down;
}

// Which of XNA's Buttons stands for each axis, in the order of PadAxis.
constexpr std::array AxisParts = {Buttons::LeftThumbstickRight,  Buttons::LeftThumbstickUp,
                                  Buttons::RightThumbstickRight, Buttons::RightThumbstickUp,
                                  Buttons::LeftTrigger,          Buttons::RightTrigger};
constexpr Platform::PadParts ScriptedPad{0xFFFF, {true, true, true, true, true, true}, false, 1};
}  // namespace
}  // namespace Vantage::Detail

namespace Vantage {
bool WasPressed(Xna::Input::Buttons button, Xna::PlayerIndex player) {
    return Detail::PadButtonChangedTo(true, button, player);
}
bool WasReleased(Xna::Input::Buttons button, Xna::PlayerIndex player) {
    return Detail::PadButtonChangedTo(false, button, player);
}
}  // namespace Vantage

namespace Microsoft::Xna::Framework::Input {
GamePadState GamePad::GetState(PlayerIndex playerIndex, GamePadDeadZone deadZoneMode) {
    const Vantage::Detail::PadInput& pad = Vantage::Detail::PadOf(playerIndex);
    if (!pad.Connected) return {};
    GamePadState state = Vantage::Detail::PadState(pad.Now, pad.Buttons.getNow(), deadZoneMode);
    state.packet_ = pad.Packet;
    return state;
}

GamePadCapabilities GamePad::GetCapabilities(PlayerIndex playerIndex) {
    using namespace Vantage::Detail;
    GamePadCapabilities capabilities;
    if (!PadOf(playerIndex).Connected) return capabilities;
    const Vantage::Platform::PadParts parts =
        RealPads() != nullptr ? RealPads()->PartsOf(PadSlot(playerIndex)) : ScriptedPad;
    capabilities.connected_ = true;
    capabilities.motors_ = parts.Motors;
    capabilities.type_ = static_cast<GamePadType>(parts.Kind);
    capabilities.parts_ = static_cast<Buttons>(parts.Buttons);
    for (std::size_t axis = 0; axis < AxisParts.size(); ++axis)
        if (parts.Axes[axis]) capabilities.parts_ |= AxisParts[axis];
    return capabilities;
}

bool GamePad::SetVibration(PlayerIndex playerIndex, float leftMotor, float rightMotor) {
    const std::size_t slot = Vantage::Detail::PadSlot(playerIndex);
    Vantage::Platform::Pads* pads = Vantage::Detail::RealPads();
    return pads != nullptr && pads->Vibrate(slot, leftMotor, rightMotor);
}
}  // namespace Microsoft::Xna::Framework::Input
