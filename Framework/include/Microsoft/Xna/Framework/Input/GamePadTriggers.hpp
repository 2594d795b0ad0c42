#pragma once

namespace Microsoft::Xna::Framework::Input {
/// Both triggers at one moment.
class GamePadTriggers {
public:
    /// Both are released.
    constexpr GamePadTriggers() = default;
    /// Each is clamped to [0, 1].
    GamePadTriggers(float leftTrigger, float rightTrigger);

    ///@{
    /// From 0, released, to 1.
    [[nodiscard]] constexpr float getLeftProperty() const { return left_; }
    [[nodiscard]] constexpr float getRightProperty() const { return right_; }
    ///@}

    ///@{
    /// Equal when every part is.
    constexpr bool operator==(const GamePadTriggers&) const = default;
    [[nodiscard]] constexpr bool Equals(const GamePadTriggers& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}

private:
    float left_ = 0, right_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Input
