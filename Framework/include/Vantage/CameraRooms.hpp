#pragma once
#include <cstddef>
#include <optional>
#include <vector>

#include "Vantage/Camera2D.hpp"
#include "Vantage/Detail/Tween.hpp"
#include "Vantage/Easing.hpp"

namespace Vantage {
/// Bounds a camera by the room that its target is in, and slides the bounds over when the target changes room.
///
/// The target stays in a room until it leaves it, so rooms that overlap a little do not flicker at the door. Outside
/// every room the last one still holds. NaN, a negative time or an empty room throws std::invalid_argument.
class CameraRooms {
public:
    /// Rooms are world rectangles. A handover takes `duration` seconds.
    explicit CameraRooms(std::vector<RectangleF> rooms, float duration = 0.6f, Easing easing = Easing::InOut);

    /// Sets the camera's bounds. Call it before Camera2D::Follow. The first room is entered with no slide.
    void Update(Camera2D& camera, Xna::Vector2 target, float seconds);
    /// Camera2D::CutTo for a teleport that may change the room.
    void CutTo(Camera2D& camera, Xna::Vector2 target);

    /// The index of the target's room, or nothing until it has been in one.
    [[nodiscard]] std::optional<std::size_t> getRoom() const { return room_; }
    /// True while the bounds slide. Some games hold the player still until they stop.
    [[nodiscard]] bool IsHandingOver() const { return tween_.IsRunning(); }

private:
    std::vector<RectangleF> rooms_;
    float duration_;
    std::optional<std::size_t> room_;
    RectangleF from_;
    Detail::Tween tween_;
};
}  // namespace Vantage
