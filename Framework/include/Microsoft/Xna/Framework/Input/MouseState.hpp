#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Input/ButtonState.hpp"

namespace Microsoft::Xna::Framework::Input {
/// The mouse at one moment.
class MouseState {
public:
    /// At (0, 0), with no button down.
    constexpr MouseState() = default;
    /// Note that the middle button comes before the right one.
    constexpr MouseState(int x, int y, int scrollWheel, ButtonState leftButton, ButtonState middleButton,
                         ButtonState rightButton, ButtonState xButton1, ButtonState xButton2)
        : x_(x),
          y_(y),
          wheel_(scrollWheel),
          leftButton_(leftButton),
          middleButton_(middleButton),
          rightButton_(rightButton),
          xButton1_(xButton1),
          xButton2_(xButton2) {}

    ///@{
    /// In back-buffer pixels from the top left. It can lie outside the back buffer.
    [[nodiscard]] constexpr int getXProperty() const { return x_; }
    [[nodiscard]] constexpr int getYProperty() const { return y_; }
    ///@}
    /// A running total: 120 for each notch away from the user.
    [[nodiscard]] constexpr int getScrollWheelValueProperty() const { return wheel_; }
    ///@{
    /// The state of one button.
    [[nodiscard]] constexpr ButtonState getLeftButtonProperty() const { return leftButton_; }
    [[nodiscard]] constexpr ButtonState getMiddleButtonProperty() const { return middleButton_; }
    [[nodiscard]] constexpr ButtonState getRightButtonProperty() const { return rightButton_; }
    [[nodiscard]] constexpr ButtonState getXButton1Property() const { return xButton1_; }
    [[nodiscard]] constexpr ButtonState getXButton2Property() const { return xButton2_; }
    ///@}

    ///@{
    /// Equal when every part is.
    constexpr bool operator==(const MouseState&) const = default;
    [[nodiscard]] constexpr bool Equals(const MouseState& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}
    /// Such as "{X:10 Y:20 Buttons:Left Right Wheel:120}".
    [[nodiscard]] std::string ToString() const;

private:
    int x_ = 0, y_ = 0, wheel_ = 0;
    ButtonState leftButton_{}, middleButton_{}, rightButton_{}, xButton1_{}, xButton2_{};
};
}  // namespace Microsoft::Xna::Framework::Input
