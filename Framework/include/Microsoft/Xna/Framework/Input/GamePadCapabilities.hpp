#pragma once
#include "Microsoft/Xna/Framework/Input/Buttons.hpp"
#include "Microsoft/Xna/Framework/Input/GamePadType.hpp"

namespace Microsoft::Xna::Framework::Input {
/// What a pad has. One that is not connected has nothing.
class GamePadCapabilities {
public:
    /// Whether a pad is in this player's slot.
    [[nodiscard]] constexpr bool getIsConnectedProperty() const { return connected_; }
    /// The kind of controller.
    [[nodiscard]] constexpr GamePadType getGamePadTypeProperty() const { return type_; }
    ///@{
    /// Whether it has this part.
    [[nodiscard]] constexpr bool getHasAButtonProperty() const { return Has(Buttons::A); }
    [[nodiscard]] constexpr bool getHasBButtonProperty() const { return Has(Buttons::B); }
    [[nodiscard]] constexpr bool getHasXButtonProperty() const { return Has(Buttons::X); }
    [[nodiscard]] constexpr bool getHasYButtonProperty() const { return Has(Buttons::Y); }
    [[nodiscard]] constexpr bool getHasBackButtonProperty() const { return Has(Buttons::Back); }
    [[nodiscard]] constexpr bool getHasStartButtonProperty() const { return Has(Buttons::Start); }
    [[nodiscard]] constexpr bool getHasDPadUpButtonProperty() const { return Has(Buttons::DPadUp); }
    [[nodiscard]] constexpr bool getHasDPadDownButtonProperty() const { return Has(Buttons::DPadDown); }
    [[nodiscard]] constexpr bool getHasDPadLeftButtonProperty() const { return Has(Buttons::DPadLeft); }
    [[nodiscard]] constexpr bool getHasDPadRightButtonProperty() const { return Has(Buttons::DPadRight); }
    [[nodiscard]] constexpr bool getHasLeftShoulderButtonProperty() const { return Has(Buttons::LeftShoulder); }
    [[nodiscard]] constexpr bool getHasRightShoulderButtonProperty() const { return Has(Buttons::RightShoulder); }
    [[nodiscard]] constexpr bool getHasLeftStickButtonProperty() const { return Has(Buttons::LeftStick); }
    [[nodiscard]] constexpr bool getHasRightStickButtonProperty() const { return Has(Buttons::RightStick); }
    [[nodiscard]] constexpr bool getHasBigButtonProperty() const { return Has(Buttons::BigButton); }
    [[nodiscard]] constexpr bool getHasLeftXThumbStickProperty() const { return Has(Buttons::LeftThumbstickRight); }
    [[nodiscard]] constexpr bool getHasLeftYThumbStickProperty() const { return Has(Buttons::LeftThumbstickUp); }
    [[nodiscard]] constexpr bool getHasRightXThumbStickProperty() const { return Has(Buttons::RightThumbstickRight); }
    [[nodiscard]] constexpr bool getHasRightYThumbStickProperty() const { return Has(Buttons::RightThumbstickUp); }
    [[nodiscard]] constexpr bool getHasLeftTriggerProperty() const { return Has(Buttons::LeftTrigger); }
    [[nodiscard]] constexpr bool getHasRightTriggerProperty() const { return Has(Buttons::RightTrigger); }
    [[nodiscard]] constexpr bool getHasLeftVibrationMotorProperty() const { return motors_; }
    [[nodiscard]] constexpr bool getHasRightVibrationMotorProperty() const { return motors_; }
    ///@}
    /// Always false: a headset on a pad is an ordinary audio device.
    [[nodiscard]] constexpr bool getHasVoiceSupportProperty() const { return false; }

private:
    friend class GamePad;
    [[nodiscard]] constexpr bool Has(Buttons part) const { return Vantage::Detail::HasFlag(parts_, part); }

    bool connected_ = false, motors_ = false;
    GamePadType type_{};
    Buttons parts_{};
};
}  // namespace Microsoft::Xna::Framework::Input
