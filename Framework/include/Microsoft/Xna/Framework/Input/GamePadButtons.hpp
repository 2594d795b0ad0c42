#pragma once
#include "Microsoft/Xna/Framework/Input/ButtonState.hpp"
#include "Microsoft/Xna/Framework/Input/Buttons.hpp"

namespace Microsoft::Xna::Framework::Input {
/// The buttons of a pad at one moment.
class GamePadButtons {
public:
    /// No button is down.
    constexpr GamePadButtons() = default;
    /// These buttons are down.
    constexpr explicit GamePadButtons(Buttons buttons) : held_(buttons) {}

    ///@{
    /// The state of one button.
    [[nodiscard]] constexpr ButtonState getAProperty() const { return StateOf(Buttons::A); }
    [[nodiscard]] constexpr ButtonState getBProperty() const { return StateOf(Buttons::B); }
    [[nodiscard]] constexpr ButtonState getXProperty() const { return StateOf(Buttons::X); }
    [[nodiscard]] constexpr ButtonState getYProperty() const { return StateOf(Buttons::Y); }
    [[nodiscard]] constexpr ButtonState getBackProperty() const { return StateOf(Buttons::Back); }
    [[nodiscard]] constexpr ButtonState getStartProperty() const { return StateOf(Buttons::Start); }
    [[nodiscard]] constexpr ButtonState getBigButtonProperty() const { return StateOf(Buttons::BigButton); }
    [[nodiscard]] constexpr ButtonState getLeftShoulderProperty() const { return StateOf(Buttons::LeftShoulder); }
    [[nodiscard]] constexpr ButtonState getRightShoulderProperty() const { return StateOf(Buttons::RightShoulder); }
    [[nodiscard]] constexpr ButtonState getLeftStickProperty() const { return StateOf(Buttons::LeftStick); }
    [[nodiscard]] constexpr ButtonState getRightStickProperty() const { return StateOf(Buttons::RightStick); }
    ///@}

    ///@{
    /// Equal when the same buttons are down.
    constexpr bool operator==(const GamePadButtons&) const = default;
    [[nodiscard]] constexpr bool Equals(const GamePadButtons& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return static_cast<int>(held_); }
    ///@}

private:
    friend class GamePadState;
    [[nodiscard]] constexpr ButtonState StateOf(Buttons button) const {
        return Vantage::Detail::HasFlag(held_, button) ? ButtonState::Pressed : ButtonState::Released;
    }

    Buttons held_{};
};
}  // namespace Microsoft::Xna::Framework::Input
