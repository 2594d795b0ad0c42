#pragma once
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Vantage/Camera3D.hpp"

namespace Vantage {
/// How hard each of a free camera's six motions is asked for, from -1 to 1. Fill it from a pad, or from other keys.
struct FreeCameraInput {
    float Surge = 0;  ///< Forward: W, against S.
    float Sway = 0;   ///< To the right: D, against A.
    float Heave = 0;  ///< Up: R, against F.
    float Yaw = 0;    ///< Turning left: Left, against Right.
    float Pitch = 0;  ///< Tilting up: Up, against Down.
    float Roll = 0;   ///< Banking left: Q, against E.

    /// Reads the keys named above.
    [[nodiscard]] static FreeCameraInput FromKeyboard(const Xna::Input::KeyboardState& keyboard);
};

/// Flies a Camera3D. It surges, sways and yaws on one level, unless SixDegrees is set.
class FreeCameraController {
public:
    /// Adds heave, pitch and roll, and takes every motion about the camera's own axes, as in a spaceship.
    bool SixDegrees = false;
    /// The axis to yaw about while SixDegrees is off. The camera stays in the plane across it.
    Xna::Vector3 Vertical = Xna::Vector3::Up;
    ///@{
    /// Top speeds, in world units a second. A diagonal is no faster than the fastest of them.
    float SurgeSpeed = 10, SwaySpeed = 10, HeaveSpeed = 10;
    ///@}
    ///@{
    /// Top rates of turn, in radians a second.
    float YawRate = 1.5f, PitchRate = 1.5f, RollRate = 1.5f;
    ///@}

    ///@{
    /// One step. Throws std::invalid_argument, and changes nothing, for NaN, a negative time or a zero Vertical.
    void Update(Camera3D& camera, const FreeCameraInput& input, float seconds) const;
    void Update(Camera3D& camera, const Xna::Input::KeyboardState& keyboard, float seconds) const {
        Update(camera, FreeCameraInput::FromKeyboard(keyboard), seconds);
    }
    ///@}
};
}  // namespace Vantage
