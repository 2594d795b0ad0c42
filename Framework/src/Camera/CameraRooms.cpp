#include "Vantage/CameraRooms.hpp"

#include <algorithm>
#include <utility>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
CameraRooms::CameraRooms(std::vector<RectangleF> rooms, float duration, Easing easing)
    : rooms_(std::move(rooms)), duration_(duration), tween_{0, easing} {
    const Detail::ArgumentCheck check("CameraRooms");
    check.NotNegative("the duration", duration);
    for (const RectangleF& room : rooms_) check.NotEmpty("a room", room);
}

void CameraRooms::Update(Camera2D& camera, Xna::Vector2 target, float seconds) {
    const Detail::ArgumentCheck check("CameraRooms::Update");
    check.Finite("the target", target);
    check.NotNegative("the time", seconds);

    const auto holdsTarget = [&](const RectangleF& room) { return room.Contains(target); };
    if (!room_ || !holdsTarget(rooms_[*room_])) {
        if (const auto entered = std::find_if(rooms_.begin(), rooms_.end(), holdsTarget); entered != rooms_.end()) {
            // Starting from the view, not from the old room, makes the slide as long from a large room as a small one.
            from_ = camera.Steadied().getVisibleBounds();
            tween_ = {room_ ? duration_ : 0, tween_.Pace};
            room_ = static_cast<std::size_t>(entered - rooms_.begin());
        }
    }
    if (room_) camera.setBounds(Detail::LerpArea(from_, rooms_[*room_], tween_.Advance(seconds)));
}

void CameraRooms::CutTo(Camera2D& camera, Xna::Vector2 target) {
    Update(camera, target, 0);
    Update(camera, target, duration_);
    camera.CutTo(target);
}
}  // namespace Vantage
