#include "Vantage/FreeCameraController.hpp"

#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Input/KeyAxis.hpp"

namespace Vantage {
using Xna::Vector3;

namespace {
/// Moves at a steady velocity that turns with the camera. Following the true arc makes the path the same whatever the
/// length of the steps.
void FlyArc(Camera3D& camera, Vector3 travel, Vector3 turn) {
    const float angle = turn.Length();
    if (angle > 1e-6f) {
        const Vector3 axis = turn / angle, along = axis * Vector3::Dot(travel, axis);
        const Vector3 chord = (travel - along) * (std::sin(angle / 2) / (angle / 2));
        travel = along + Vector3::Transform(chord, Xna::Quaternion::CreateFromAxisAngle(axis, angle / 2));
        camera.Turn(axis, angle);
    }
    camera.setPosition(camera.getPosition() + travel);
}
}  // namespace

FreeCameraInput FreeCameraInput::FromKeyboard(const Xna::Input::KeyboardState& keyboard) {
    using Xna::Input::Keys;
    const auto axis = [&](Keys less, Keys more) { return Detail::KeyAxis(keyboard, less, more); };
    return {axis(Keys::S, Keys::W),        axis(Keys::A, Keys::D),     axis(Keys::F, Keys::R),
            axis(Keys::Right, Keys::Left), axis(Keys::Down, Keys::Up), axis(Keys::E, Keys::Q)};
}

void FreeCameraController::Update(Camera3D& camera, const FreeCameraInput& input, float seconds) const {
    const Vector3 speeds(SwaySpeed, HeaveSpeed, SurgeSpeed), rates(PitchRate, YawRate, RollRate);
    Vector3 move(input.Sway, input.Heave, -input.Surge), turn(input.Pitch, input.Yaw, input.Roll);
    const Detail::ArgumentCheck check("FreeCameraController::Update");
    check.NotNegative("the time", seconds);
    check.Finite("the input's sway, heave and surge", move);
    check.Finite("the input's pitch, yaw and roll", turn);
    check.Finite("the speeds", speeds);
    check.Finite("the rates", rates);
    check.Positive("the length of Vertical", Vertical.Length());

    if (!SixDegrees) move.Y = 0;
    if (move.Length() > 1) move.Normalize();
    move *= speeds * seconds;
    turn = Vector3::Clamp(turn, -Vector3::One, Vector3::One) * rates * seconds;
    if (SixDegrees) {
        const Xna::Quaternion facing = camera.getOrientation();
        return FlyArc(camera, Vector3::Transform(move, facing), Vector3::Transform(turn, facing));
    }

    const Vector3 up = Vector3::Normalize(Vertical);
    Vector3 right = Vector3::Cross(camera.getForward(), up);
    right = right.Length() > 1e-3f ? Vector3::Normalize(right) : camera.getRight();  // It may face straight down.
    FlyArc(camera, right * move.X + Vector3::Cross(right, up) * move.Z, up * turn.Y);
}
}  // namespace Vantage
