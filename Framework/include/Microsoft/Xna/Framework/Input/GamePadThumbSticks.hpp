#pragma once
#include "Microsoft/Xna/Framework/Vector2.hpp"

namespace Microsoft::Xna::Framework::Input {
/// Both sticks at one moment.
class GamePadThumbSticks {
public:
    /// Both are centred.
    constexpr GamePadThumbSticks() = default;
    /// Each axis is clamped to [-1, 1].
    GamePadThumbSticks(Vector2 leftPosition, Vector2 rightPosition);

    ///@{
    /// From -1 to 1 on each axis. Y points up.
    [[nodiscard]] constexpr Vector2 getLeftProperty() const { return left_; }
    [[nodiscard]] constexpr Vector2 getRightProperty() const { return right_; }
    ///@}

    ///@{
    /// Equal when every part is.
    constexpr bool operator==(const GamePadThumbSticks&) const = default;
    [[nodiscard]] constexpr bool Equals(const GamePadThumbSticks& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}

private:
    Vector2 left_, right_;
};
}  // namespace Microsoft::Xna::Framework::Input
