#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Input/GamePadButtons.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadDPad.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadThumbSticks.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadTriggers.hpp"

namespace Microsoft::Xna::Framework::Input {
/// A pad at one moment.
class GamePadState {
public:
    /// Not connected, with nothing held.
    constexpr GamePadState() = default;
    ///@{
    /// A connected pad. A stick or trigger that is past its dead zone also counts as a button.
    GamePadState(GamePadThumbSticks thumbSticks, GamePadTriggers triggers, GamePadButtons buttons, GamePadDPad dPad);
    GamePadState(Vector2 leftThumbStick, Vector2 rightThumbStick, float leftTrigger, float rightTrigger,
                 Buttons buttons);
    GamePadState(Vector2 leftThumbStick, Vector2 rightThumbStick, float leftTrigger, float rightTrigger,
                 const std::vector<Buttons>& buttons = {});
    ///@}

    /// Whether a pad is in this player's slot.
    [[nodiscard]] constexpr bool getIsConnectedProperty() const { return connected_; }
    /// Changes whenever the pad's state does.
    [[nodiscard]] constexpr int getPacketNumberProperty() const { return packet_; }
    ///@{
    /// One part of the pad.
    [[nodiscard]] constexpr const GamePadButtons& getButtonsProperty() const { return buttons_; }
    [[nodiscard]] constexpr const GamePadDPad& getDPadProperty() const { return dPad_; }
    [[nodiscard]] constexpr const GamePadThumbSticks& getThumbSticksProperty() const { return thumbSticks_; }
    [[nodiscard]] constexpr const GamePadTriggers& getTriggersProperty() const { return triggers_; }
    ///@}
    /// Whether all of these are down.
    [[nodiscard]] constexpr bool IsButtonDown(Buttons button) const {
        return Vantage::Detail::HasFlag(buttons_.held_, button);
    }
    /// Whether any of these is up.
    [[nodiscard]] constexpr bool IsButtonUp(Buttons button) const { return !IsButtonDown(button); }

    ///@{
    /// Equal when every part is, the packet number included.
    constexpr bool operator==(const GamePadState&) const = default;
    [[nodiscard]] constexpr bool Equals(const GamePadState& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}
    /// "{IsConnected:True}" or "{IsConnected:False}".
    [[nodiscard]] std::string ToString() const;

private:
    friend class GamePad;

    bool connected_ = false;
    int packet_ = 0;
    GamePadButtons buttons_;
    GamePadDPad dPad_;
    GamePadThumbSticks thumbSticks_;
    GamePadTriggers triggers_;
};
}  // namespace Microsoft::Xna::Framework::Input
