#include <cmath>

#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Plane.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
static Matrix FromRows(Vector3 right, Vector3 up, Vector3 backward, Vector3 translation = {}) {
    Matrix matrix = Matrix::CreateTranslation(translation);
    matrix.setRightProperty(right);
    matrix.setUpProperty(up);
    matrix.setBackwardProperty(backward);
    return matrix;
}

// Through doubles, as in .NET, so that every system's maths library gives the same floats.
static Vector2 CosineAndSine(double angle) {
    return {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
}

Matrix Matrix::CreateRotationX(float radians) {
    const auto [cosine, sine] = CosineAndSine(radians);
    return FromRows(Vector3::UnitX, {0, cosine, sine}, {0, -sine, cosine});
}

Matrix Matrix::CreateRotationY(float radians) {
    const auto [cosine, sine] = CosineAndSine(radians);
    return FromRows({cosine, 0, -sine}, Vector3::UnitY, {sine, 0, cosine});
}

Matrix Matrix::CreateRotationZ(float radians) {
    const auto [cosine, sine] = CosineAndSine(radians);
    return FromRows({cosine, sine, 0}, {-sine, cosine, 0}, Vector3::UnitZ);
}

Matrix Matrix::CreateFromAxisAngle(Vector3 axis, float angle) {
    const Vector2 turn = CosineAndSine(angle);
    const auto turned = [&](Vector3 unit) {
        const Vector3 along = axis * Vector3::Dot(axis, unit);
        return along + (unit - along) * turn.X + Vector3::Cross(axis, unit) * turn.Y;
    };
    return FromRows(turned(Vector3::UnitX), turned(Vector3::UnitY), turned(Vector3::UnitZ));
}

Matrix Matrix::CreateFromQuaternion(const Quaternion& quaternion) {
    const auto [x, y, z, w] = quaternion;
    return FromRows({1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
                    {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
                    {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)});
}

Matrix Matrix::CreateFromYawPitchRoll(float yaw, float pitch, float roll) {
    return CreateFromQuaternion(Quaternion::CreateFromYawPitchRoll(yaw, pitch, roll));
}

static Matrix FacingAwayFrom(Vector3 backward, Vector3 up, Vector3 position) {
    const Vector3 right = Vector3::Normalize(Vector3::Cross(up, backward));
    return FromRows(right, Vector3::Cross(backward, right), backward, position);
}

Matrix Matrix::CreateWorld(Vector3 position, Vector3 forward, Vector3 up) {
    return FacingAwayFrom(Vector3::Normalize(-forward), up, position);
}

Matrix Matrix::CreateLookAt(Vector3 position, Vector3 target, Vector3 up) {
    Matrix view = Transpose(CreateWorld(Vector3::Zero, target - position, up));
    view.setTranslationProperty(-Vector3::TransformNormal(position, view));
    return view;
}

static Vector3 AwayFromCamera(Vector3 offset, std::optional<Vector3> cameraForward) {
    if (offset.LengthSquared() < 0.0001f) return cameraForward ? -*cameraForward : Vector3::Forward;
    return Vector3::Normalize(offset);
}

Matrix Matrix::CreateBillboard(Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUp,
                               std::optional<Vector3> cameraForward) {
    return FacingAwayFrom(AwayFromCamera(objectPosition - cameraPosition, cameraForward), cameraUp, objectPosition);
}

Matrix Matrix::CreateConstrainedBillboard(Vector3 objectPosition, Vector3 cameraPosition, Vector3 axis,
                                          std::optional<Vector3> cameraForward, std::optional<Vector3> objectForward) {
    const auto nearAxis = [axis](Vector3 direction) { return std::abs(Vector3::Dot(axis, direction)) > 0.9982547f; };
    Vector3 away = AwayFromCamera(objectPosition - cameraPosition, cameraForward);
    if (nearAxis(away)) {
        away = objectForward.value_or(Vector3::Forward);
        if (nearAxis(away)) away = nearAxis(Vector3::Forward) ? Vector3::Right : Vector3::Forward;
    }
    const Vector3 right = Vector3::Normalize(Vector3::Cross(axis, away));
    return FromRows(right, axis, Vector3::Normalize(Vector3::Cross(right, axis)), objectPosition);
}

Matrix Matrix::CreateOrthographic(float width, float height, float nearPlane, float farPlane) {
    Matrix matrix = CreateScale(2 / width, 2 / height, 1 / (nearPlane - farPlane));
    matrix.M43 = nearPlane / (nearPlane - farPlane);
    return matrix;
}

Matrix Matrix::CreateOrthographicOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                           float farPlane) {
    Matrix matrix = CreateOrthographic(right - left, top - bottom, nearPlane, farPlane);
    matrix.M41 = (left + right) / (left - right);
    matrix.M42 = (bottom + top) / (bottom - top);
    return matrix;
}

static Matrix Perspective(const char* call, float xScale, float yScale, float nearPlane, float farPlane) {
    if (nearPlane <= 0 || farPlane <= nearPlane) {
        throw System::ArgumentOutOfRangeException(Vantage::Join("Matrix::", call, ": the near plane is at ", nearPlane,
                                                                " and the far plane at ", farPlane,
                                                                ". They need 0 < near < far."));
    }
    Matrix matrix = Matrix::CreateScale(xScale, yScale, farPlane / (nearPlane - farPlane));
    matrix.M34 = -1;
    matrix.M43 = nearPlane * farPlane / (nearPlane - farPlane);
    matrix.M44 = 0;
    return matrix;
}

Matrix Matrix::CreatePerspective(float width, float height, float nearPlane, float farPlane) {
    return Perspective("CreatePerspective", 2 * nearPlane / width, 2 * nearPlane / height, nearPlane, farPlane);
}

Matrix Matrix::CreatePerspectiveOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                          float farPlane) {
    const float width = right - left, height = top - bottom;
    Matrix matrix =
        Perspective("CreatePerspectiveOffCenter", 2 * nearPlane / width, 2 * nearPlane / height, nearPlane, farPlane);
    matrix.M31 = (left + right) / width;
    matrix.M32 = (bottom + top) / height;
    return matrix;
}

Matrix Matrix::CreatePerspectiveFieldOfView(float fieldOfView, float aspectRatio, float nearPlane, float farPlane) {
    if (fieldOfView <= 0 || fieldOfView >= MathHelper::Pi) {
        throw System::ArgumentOutOfRangeException(
            Vantage::Join("Matrix::CreatePerspectiveFieldOfView: the field of view is ", fieldOfView,
                          ", but must be between 0 and Pi. For degrees, use MathHelper::ToRadians."));
    }
    const float yScale = 1 / static_cast<float>(std::tan(fieldOfView / 2.0));
    return Perspective("CreatePerspectiveFieldOfView", yScale / aspectRatio, yScale, nearPlane, farPlane);
}

// Scales every point, and moves it along a direction by as much as it is in front of the plane.
static Matrix SlideFromPlane(const Plane& plane, Vector3 direction, float scale) {
    Matrix matrix = FromRows(Vector3::UnitX * scale + direction * plane.Normal.X,
                             Vector3::UnitY * scale + direction * plane.Normal.Y,
                             Vector3::UnitZ * scale + direction * plane.Normal.Z, direction * plane.D);
    matrix.M44 = scale;
    return matrix;
}

Matrix Matrix::CreateShadow(Vector3 lightDirection, const Plane& plane) {
    const Plane unit = Plane::Normalize(plane);
    return SlideFromPlane(unit, -lightDirection, unit.DotNormal(lightDirection));
}

Matrix Matrix::CreateReflection(const Plane& plane) {
    const Plane unit = Plane::Normalize(plane);
    return SlideFromPlane(unit, -2 * unit.Normal, 1);
}
}  // namespace Microsoft::Xna::Framework
