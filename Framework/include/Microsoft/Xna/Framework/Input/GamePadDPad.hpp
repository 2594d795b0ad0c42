#pragma once
#include "Microsoft/Xna/Framework/Input/ButtonState.hpp"

namespace Microsoft::Xna::Framework::Input {
/// The directional pad at one moment.
class GamePadDPad {
public:
    /// No direction is down.
    constexpr GamePadDPad() = default;
    /// From the state of each direction.
    constexpr GamePadDPad(ButtonState upValue, ButtonState downValue, ButtonState leftValue, ButtonState rightValue)
        : up_(upValue), down_(downValue), left_(leftValue), right_(rightValue) {}

    ///@{
    /// The state of one direction.
    [[nodiscard]] constexpr ButtonState getUpProperty() const { return up_; }
    [[nodiscard]] constexpr ButtonState getDownProperty() const { return down_; }
    [[nodiscard]] constexpr ButtonState getLeftProperty() const { return left_; }
    [[nodiscard]] constexpr ButtonState getRightProperty() const { return right_; }
    ///@}

    ///@{
    /// Equal when every part is.
    constexpr bool operator==(const GamePadDPad&) const = default;
    [[nodiscard]] constexpr bool Equals(const GamePadDPad& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}

private:
    ButtonState up_{}, down_{}, left_{}, right_{};
};
}  // namespace Microsoft::Xna::Framework::Input
