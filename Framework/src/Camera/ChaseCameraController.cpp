#include "Vantage/ChaseCameraController.hpp"

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
using Xna::Quaternion;
using Xna::Vector3;

ChaseCameraController ChaseCameraController::FirstPerson() {
    ChaseCameraController chase;
    chase.Offset = {0, 1.7f, 0};
    chase.PositionRate = 30;
    chase.YawRate = 20;
    return chase;
}

ChaseCameraController ChaseCameraController::OverTheShoulder() {
    ChaseCameraController chase;
    chase.Offset = {0.8f, 2.4f, 5};
    chase.Pitch = -0.15f;
    return chase;
}

void ChaseCameraController::Update(Camera3D& camera, Vector3 position, float yaw, float seconds) {
    const Detail::ArgumentCheck check("ChaseCameraController::Update");
    check.Finite("the position", position);
    check.Finite("the yaw", yaw);
    check.NotNegative("the time", seconds);
    check.Finite("Offset", Offset);
    check.Finite("Pitch", Pitch);
    check.NotNegative("PositionRate", PositionRate);
    check.NotNegative("YawRate", YawRate);

    Trailing& trailing = trailing_ ? *trailing_ : trailing_.emplace(Trailing{position, yaw});
    const auto left = static_cast<float>(1 - Detail::ShareClosed(PositionRate, seconds));
    trailing.Position = position + (trailing.Position - position) * left;
    trailing.Yaw = Detail::WrapTurn(Detail::TurnTowards(trailing.Yaw, yaw, Detail::ShareClosed(YawRate, seconds)));

    // The offset swings with the lagging yaw, so the camera circles the player instead of cutting the corner.
    const Quaternion facing = Quaternion::CreateFromAxisAngle(Vector3::Up, static_cast<float>(trailing.Yaw));
    camera.setPosition(trailing.Position + Vector3::Transform(Offset, facing));
    camera.setOrientation(facing * Quaternion::CreateFromAxisAngle(Vector3::Right, Pitch));
}
}  // namespace Vantage
