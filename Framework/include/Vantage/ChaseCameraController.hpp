#pragma once
#include <optional>

#include "Vantage/Camera3D.hpp"

namespace Vantage {
/// Carries a Camera3D along with a player, at an offset that turns with them. It lags in both position and yaw, at
/// the same pace at any frame rate. The presets suit a player about 1.8 units tall.
class ChaseCameraController {
public:
    /// From the player to the eye while the player faces -Z: +X is to their right, +Y above and +Z behind.
    Xna::Vector3 Offset;
    /// How far the camera tilts up, in radians.
    float Pitch = 0;
    ///@{
    /// How fast the lag closes, per second. FollowSettings::Rigid leaves none.
    float PositionRate = 8, YawRate = 6;
    ///@}

    /// At the player's eyes, with just enough lag to take the jerk out of a turn.
    [[nodiscard]] static ChaseCameraController FirstPerson();
    /// Behind the player, a little above and to the right.
    [[nodiscard]] static ChaseCameraController OverTheShoulder();

    /// One step; the first cuts to the player. Yaw is as for Matrix::CreateRotationY, and is followed by the shorter
    /// way round. Throws std::invalid_argument, and changes nothing, for NaN or a negative time or rate.
    void Update(Camera3D& camera, Xna::Vector3 position, float yaw, float seconds);
    /// Makes the next Update cut, as after a teleport.
    void Cut() { trailing_.reset(); }

private:
    /// Where the camera believes the player to be.
    struct Trailing {
        Xna::Vector3 Position;
        double Yaw;
    };
    std::optional<Trailing> trailing_;
};
}  // namespace Vantage
