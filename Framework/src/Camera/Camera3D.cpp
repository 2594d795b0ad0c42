#include "Vantage/Camera3D.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"

namespace Vantage {
using Detail::ArgumentCheck;
using Xna::Matrix;
using Xna::Quaternion;
using Xna::Vector2;
using Xna::Vector3;

void Camera3D::setViewport(const Xna::Graphics::Viewport& viewport) {
    ArgumentCheck("Camera3D::setViewport").NotEmpty("the viewport", viewport);
    viewport_ = viewport;
}

void Camera3D::setLens(const Lens& lens) {
    const ArgumentCheck check("Camera3D::setLens");
    check.Positive("FieldOfView", lens.FieldOfView);
    check.Positive("NearPlane", lens.NearPlane);
    check.Positive("FarPlane", lens.FarPlane);
    if (lens.FieldOfView >= Xna::MathHelper::Pi)
        check.Refuse("FieldOfView", {lens.FieldOfView}, "in radians, below pi");
    if (lens.FarPlane <= lens.NearPlane) check.Refuse("FarPlane", {lens.FarPlane}, "beyond NearPlane");
    lens_ = lens;
}

void Camera3D::setPosition(Vector3 position) {
    ArgumentCheck("Camera3D::setPosition").Finite("the position", position);
    position_ = position;
}

void Camera3D::setOrientation(Quaternion orientation) {
    ArgumentCheck("Camera3D::setOrientation").Positive("the quaternion's length", orientation.Length());
    orientation_ = Quaternion::Normalize(orientation);
}

void Camera3D::LookAt(Vector3 target, Vector3 up) {
    const ArgumentCheck check("Camera3D::LookAt");
    check.Finite("the target", target);
    check.Positive("the length of up", up.Length());
    if ((target - position_).Length() == 0) return;

    const Vector3 forward = Vector3::Normalize(target - position_);
    const auto isAlongForward = [&](Vector3 axis) { return Vector3::Cross(forward, axis).Length() < 1e-4f; };
    up = Vector3::Normalize(up);
    // Looking straight along `up` leaves the roll open, so the camera keeps its right-hand side where it is.
    if (isAlongForward(up)) up = isAlongForward(getRight()) ? getUp() : Vector3::Cross(getRight(), forward);
    setOrientation(Quaternion::CreateFromRotationMatrix(Matrix::CreateWorld(Vector3::Zero, forward, up)));
}

void Camera3D::Turn(Vector3 axis, float radians) {
    const ArgumentCheck check("Camera3D::Turn");
    check.Positive("the length of the axis", axis.Length());
    check.Finite("the angle", radians);
    setOrientation(Quaternion::CreateFromAxisAngle(Vector3::Normalize(axis), radians) * orientation_);
}

Camera3D Camera3D::Lerp(const Camera3D& from, const Camera3D& to, float amount) {
    ArgumentCheck("Camera3D::Lerp").Finite("the amount", amount);
    amount = std::clamp(amount, 0.0f, 1.0f);
    const auto lens = [&](float Lens::*part) { return std::lerp(from.lens_.*part, to.lens_.*part, amount); };
    Camera3D between = to;
    between.lens_ = {lens(&Lens::FieldOfView), lens(&Lens::NearPlane), lens(&Lens::FarPlane)};
    between.position_ = Vector3::Lerp(from.position_, to.position_, amount);
    between.setOrientation(Quaternion::Slerp(from.orientation_, to.orientation_, amount));
    return between;
}

Matrix Camera3D::getView() const {
    // CreateLookAt would take the direction from two positions, and lose its precision far from the origin.
    return Matrix::CreateTranslation(-position_) * Matrix::CreateFromQuaternion(Quaternion::Conjugate(orientation_));
}

Matrix Camera3D::getProjection() const {
    return Matrix::CreatePerspectiveFieldOfView(lens_.FieldOfView, viewport_.getAspectRatioProperty(), lens_.NearPlane,
                                                lens_.FarPlane);
}

Xna::Ray Camera3D::ScreenToRay(Vector2 screen) const {
    const Vector2 offset = screen - Detail::AreaOf(viewport_).getCenter();
    const Vector3 direction = Vector3::Normalize({offset.X, -offset.Y, -FocalLength()});
    return {position_, Vector3::Transform(direction, orientation_)};
}

std::optional<Vector2> Camera3D::WorldToScreen(Vector3 world) const {
    const Vector3 seen = Vector3::Transform(world - position_, Quaternion::Conjugate(orientation_));
    if (seen.Z < 0) return Detail::AreaOf(viewport_).getCenter() + Vector2(-seen.X, seen.Y) * (FocalLength() / seen.Z);
    return std::nullopt;
}

/// How far in front of the eye the screen would stand, if a pixel were a world unit.
float Camera3D::FocalLength() const { return Detail::SizeOf(viewport_).Y / 2 / std::tan(lens_.FieldOfView / 2); }
}  // namespace Vantage
