#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Input/Touch/TouchLocationState.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"

namespace Microsoft::Xna::Framework::Input::Touch {
/// One finger at one moment.
class TouchLocation {
public:
    /// An invalid touch.
    constexpr TouchLocation() = default;
    /// A touch, and optionally what it was in the update before.
    constexpr TouchLocation(int id, TouchLocationState state, const Vector2& position,
                            TouchLocationState previousState = TouchLocationState::Invalid,
                            const Vector2& previousPosition = {})
        : id_(id),
          state_(state),
          previousState_(previousState),
          position_(position),
          previousPosition_(previousPosition) {}

    /// The same for as long as the finger is down.
    [[nodiscard]] constexpr int getIdProperty() const { return id_; }
    /// Pressed for one update, then Moved, then Released for one.
    [[nodiscard]] constexpr TouchLocationState getStateProperty() const { return state_; }
    /// In TouchPanel's display size, which is normally the back buffer's.
    [[nodiscard]] constexpr Vector2 getPositionProperty() const { return position_; }
    /// The touch as it was in the update before. For a new one, gives false and an invalid touch with id -1.
    constexpr bool TryGetPreviousLocation(TouchLocation& previousLocation) const {
        const bool known = previousState_ != TouchLocationState::Invalid;
        previousLocation = TouchLocation(known ? id_ : -1, previousState_, previousPosition_);
        return known;
    }

    ///@{
    /// Equal when every part is.
    constexpr bool operator==(const TouchLocation&) const = default;
    [[nodiscard]] constexpr bool Equals(const TouchLocation& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const { return id_; }
    ///@}
    /// Such as "{Position:{X:10 Y:20}}".
    [[nodiscard]] std::string ToString() const;

private:
    int id_ = 0;
    TouchLocationState state_{}, previousState_{};
    Vector2 position_, previousPosition_;
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
