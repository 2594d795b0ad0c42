#pragma once
#include <optional>
#include <string>

#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework {
struct Plane;

/// A 4x4 transform of row vectors, so `a * b` applies `a` first. Space is right-handed and angles are in radians.
/// In an overload that ends in `result`, that may be one of the inputs.
struct Matrix {
    ///@{
    /// Row, then column. The fourth row holds the translation.
    float M11 = 0, M12 = 0, M13 = 0, M14 = 0;
    float M21 = 0, M22 = 0, M23 = 0, M24 = 0;
    float M31 = 0, M32 = 0, M33 = 0, M34 = 0;
    float M41 = 0, M42 = 0, M43 = 0, M44 = 0;
    ///@}
    ///@{
    /// The transform that changes nothing.
    static const Matrix Identity;
    static constexpr Matrix getIdentityProperty() { return CreateScale(1); }
    ///@}

    ///@{
    /// All zeros, which is not Identity, or the given elements row by row.
    constexpr Matrix() = default;
    // clang-format off
    constexpr Matrix(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24,
                     float m31, float m32, float m33, float m34, float m41, float m42, float m43, float m44)
        : M11(m11), M12(m12), M13(m13), M14(m14), M21(m21), M22(m22), M23(m23), M24(m24),
          M31(m31), M32(m32), M33(m33), M34(m34), M41(m41), M42(m42), M43(m43), M44(m44) {}
    // clang-format on
    ///@}

    ///@{
    /// The rows as vectors: Right, Up, Backward and Translation. Left, Down and Forward are their opposites.
    constexpr Vector3 getRightProperty() const { return {M11, M12, M13}; }
    constexpr void setRightProperty(Vector3 value) { Split(value, M11, M12, M13); }
    constexpr Vector3 getLeftProperty() const { return -getRightProperty(); }
    constexpr void setLeftProperty(Vector3 value) { setRightProperty(-value); }
    constexpr Vector3 getUpProperty() const { return {M21, M22, M23}; }
    constexpr void setUpProperty(Vector3 value) { Split(value, M21, M22, M23); }
    constexpr Vector3 getDownProperty() const { return -getUpProperty(); }
    constexpr void setDownProperty(Vector3 value) { setUpProperty(-value); }
    constexpr Vector3 getBackwardProperty() const { return {M31, M32, M33}; }
    constexpr void setBackwardProperty(Vector3 value) { Split(value, M31, M32, M33); }
    constexpr Vector3 getForwardProperty() const { return -getBackwardProperty(); }
    constexpr void setForwardProperty(Vector3 value) { setBackwardProperty(-value); }
    constexpr Vector3 getTranslationProperty() const { return {M41, M42, M43}; }
    constexpr void setTranslationProperty(Vector3 value) { Split(value, M41, M42, M43); }
    ///@}

    ///@{
    /// Moves by an offset.
    static constexpr Matrix CreateTranslation(float x, float y, float z) {
        return {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1};
    }
    static constexpr void CreateTranslation(float x, float y, float z, Matrix& result) {
        result = CreateTranslation(x, y, z);
    }
    static constexpr Matrix CreateTranslation(Vector3 offset) {
        return CreateTranslation(offset.X, offset.Y, offset.Z);
    }
    static constexpr void CreateTranslation(const Vector3& offset, Matrix& result) {
        result = CreateTranslation(offset);
    }
    ///@}
    ///@{
    /// Scales about the origin.
    static constexpr Matrix CreateScale(float x, float y, float z) {
        return {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1};
    }
    static constexpr void CreateScale(float x, float y, float z, Matrix& result) { result = CreateScale(x, y, z); }
    static constexpr Matrix CreateScale(float scale) { return CreateScale(scale, scale, scale); }
    static constexpr void CreateScale(float scale, Matrix& result) { result = CreateScale(scale); }
    static constexpr Matrix CreateScale(Vector3 scales) { return CreateScale(scales.X, scales.Y, scales.Z); }
    static constexpr void CreateScale(const Vector3& scales, Matrix& result) { result = CreateScale(scales); }
    ///@}
    ///@{
    /// Turns anticlockwise when the axis, of length 1, points at you. On a screen, whose Y points down, a rotation
    /// about Z looks clockwise.
    static Matrix CreateRotationX(float radians);
    static void CreateRotationX(float radians, Matrix& result) { result = CreateRotationX(radians); }
    static Matrix CreateRotationY(float radians);
    static void CreateRotationY(float radians, Matrix& result) { result = CreateRotationY(radians); }
    static Matrix CreateRotationZ(float radians);
    static void CreateRotationZ(float radians, Matrix& result) { result = CreateRotationZ(radians); }
    static Matrix CreateFromAxisAngle(Vector3 axis, float angle);
    static void CreateFromAxisAngle(const Vector3& axis, float angle, Matrix& result) {
        result = CreateFromAxisAngle(axis, angle);
    }
    ///@}
    ///@{
    /// The rotation of a quaternion of length 1.
    static Matrix CreateFromQuaternion(const Quaternion& quaternion);
    static void CreateFromQuaternion(const Quaternion& quaternion, Matrix& result) {
        result = CreateFromQuaternion(quaternion);
    }
    ///@}
    ///@{
    /// Rolls about Z, then pitches about X, then yaws about Y.
    static Matrix CreateFromYawPitchRoll(float yaw, float pitch, float roll);
    static void CreateFromYawPitchRoll(float yaw, float pitch, float roll, Matrix& result) {
        result = CreateFromYawPitchRoll(yaw, pitch, roll);
    }
    ///@}
    ///@{
    /// Places an object so that it faces `forward`, which must not be parallel to `up`.
    static Matrix CreateWorld(Vector3 position, Vector3 forward, Vector3 up);
    static void CreateWorld(const Vector3& position, const Vector3& forward, const Vector3& up, Matrix& result) {
        result = CreateWorld(position, forward, up);
    }
    ///@}
    ///@{
    /// The view from a camera. The result is NaN if the camera is at its target or looks along `up`.
    static Matrix CreateLookAt(Vector3 position, Vector3 target, Vector3 up);
    static void CreateLookAt(const Vector3& position, const Vector3& target, const Vector3& up, Matrix& result) {
        result = CreateLookAt(position, target, up);
    }
    ///@}
    ///@{
    /// Turns an object to face the camera. `cameraForward` matters only when the two are in the same place.
    static Matrix CreateBillboard(Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUp,
                                  std::optional<Vector3> cameraForward);
    static void CreateBillboard(const Vector3& objectPosition, const Vector3& cameraPosition, const Vector3& cameraUp,
                                std::optional<Vector3> cameraForward, Matrix& result) {
        result = CreateBillboard(objectPosition, cameraPosition, cameraUp, cameraForward);
    }
    ///@}
    ///@{
    /// A billboard that turns only about one axis. `objectForward` matters only when the camera is on that axis.
    static Matrix CreateConstrainedBillboard(Vector3 objectPosition, Vector3 cameraPosition, Vector3 axis,
                                             std::optional<Vector3> cameraForward,
                                             std::optional<Vector3> objectForward);
    static void CreateConstrainedBillboard(const Vector3& objectPosition, const Vector3& cameraPosition,
                                           const Vector3& axis, std::optional<Vector3> cameraForward,
                                           std::optional<Vector3> objectForward, Matrix& result) {
        result = CreateConstrainedBillboard(objectPosition, cameraPosition, axis, cameraForward, objectForward);
    }
    ///@}
    ///@{
    /// A parallel projection, with depth from 0 at the near plane to 1 at the far one.
    static Matrix CreateOrthographic(float width, float height, float nearPlane, float farPlane);
    static void CreateOrthographic(float width, float height, float nearPlane, float farPlane, Matrix& result) {
        result = CreateOrthographic(width, height, nearPlane, farPlane);
    }
    static Matrix CreateOrthographicOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                              float farPlane);
    static void CreateOrthographicOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                            float farPlane, Matrix& result) {
        result = CreateOrthographicOffCenter(left, right, bottom, top, nearPlane, farPlane);
    }
    ///@}
    ///@{
    /// A perspective projection, with sizes measured on the near plane and a vertical field of view. Throws
    /// ArgumentOutOfRangeException unless 0 < nearPlane < farPlane and 0 < fieldOfView < Pi.
    static Matrix CreatePerspective(float width, float height, float nearPlane, float farPlane);
    static void CreatePerspective(float width, float height, float nearPlane, float farPlane, Matrix& result) {
        result = CreatePerspective(width, height, nearPlane, farPlane);
    }
    static Matrix CreatePerspectiveOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                             float farPlane);
    static void CreatePerspectiveOffCenter(float left, float right, float bottom, float top, float nearPlane,
                                           float farPlane, Matrix& result) {
        result = CreatePerspectiveOffCenter(left, right, bottom, top, nearPlane, farPlane);
    }
    static Matrix CreatePerspectiveFieldOfView(float fieldOfView, float aspectRatio, float nearPlane, float farPlane);
    static void CreatePerspectiveFieldOfView(float fieldOfView, float aspectRatio, float nearPlane, float farPlane,
                                             Matrix& result) {
        result = CreatePerspectiveFieldOfView(fieldOfView, aspectRatio, nearPlane, farPlane);
    }
    ///@}
    ///@{
    /// Flattens geometry onto a plane, along the direction that points towards the light.
    static Matrix CreateShadow(Vector3 lightDirection, const Plane& plane);
    static void CreateShadow(const Vector3& lightDirection, const Plane& plane, Matrix& result) {
        result = CreateShadow(lightDirection, plane);
    }
    ///@}
    ///@{
    /// Mirrors in a plane.
    static Matrix CreateReflection(const Plane& plane);
    static void CreateReflection(const Plane& plane, Matrix& result) { result = CreateReflection(plane); }
    ///@}

    /// Zero if there is no inverse, and negative if the matrix mirrors.
    float Determinant() const;
    /// Splits into a scale, then a rotation, then a translation. A mirror makes the largest scale negative. If the
    /// matrix flattens or shears, returns false, with Quaternion::Identity as the rotation.
    bool Decompose(Vector3& scale, Quaternion& rotation, Vector3& translation) const;
    ///@{
    /// The opposite transform. If there is none, the elements are infinite or NaN.
    static Matrix Invert(const Matrix& matrix);
    static void Invert(const Matrix& matrix, Matrix& result) { result = Invert(matrix); }
    ///@}
    ///@{
    /// Swaps rows and columns.
    static Matrix Transpose(const Matrix& matrix);
    static void Transpose(const Matrix& matrix, Matrix& result) { result = Transpose(matrix); }
    ///@}
    ///@{
    /// Follows a transform with a rotation.
    static Matrix Transform(const Matrix& matrix, const Quaternion& rotation);
    static void Transform(const Matrix& matrix, const Quaternion& rotation, Matrix& result) {
        result = Transform(matrix, rotation);
    }
    ///@}
    ///@{
    /// Blends element by element.
    static Matrix Lerp(const Matrix& from, const Matrix& to, float amount);
    static void Lerp(const Matrix& from, const Matrix& to, float amount, Matrix& result) {
        result = Lerp(from, to, amount);
    }
    ///@}

    ///@{
    /// Element by element, except for the product of two matrices.
    static Matrix Add(const Matrix& a, const Matrix& b);
    static void Add(const Matrix& a, const Matrix& b, Matrix& result) { result = Add(a, b); }
    static Matrix Subtract(const Matrix& a, const Matrix& b);
    static void Subtract(const Matrix& a, const Matrix& b, Matrix& result) { result = Subtract(a, b); }
    static Matrix Multiply(const Matrix& a, const Matrix& b);
    static void Multiply(const Matrix& a, const Matrix& b, Matrix& result) { result = Multiply(a, b); }
    static Matrix Multiply(const Matrix& a, float scale);
    static void Multiply(const Matrix& a, float scale, Matrix& result) { result = Multiply(a, scale); }
    static Matrix Divide(const Matrix& a, const Matrix& b);
    static void Divide(const Matrix& a, const Matrix& b, Matrix& result) { result = Divide(a, b); }
    static Matrix Divide(const Matrix& a, float divider) { return Multiply(a, 1 / divider); }
    static void Divide(const Matrix& a, float divider, Matrix& result) { result = Divide(a, divider); }
    static Matrix Negate(const Matrix& matrix) { return Multiply(matrix, -1); }
    static void Negate(const Matrix& matrix, Matrix& result) { result = Negate(matrix); }
    friend Matrix operator+(const Matrix& a, const Matrix& b) { return Add(a, b); }
    friend Matrix operator-(const Matrix& a, const Matrix& b) { return Subtract(a, b); }
    friend Matrix operator*(const Matrix& a, const Matrix& b) { return Multiply(a, b); }
    friend Matrix operator*(const Matrix& a, float scale) { return Multiply(a, scale); }
    friend Matrix operator*(float scale, const Matrix& a) { return Multiply(a, scale); }
    friend Matrix operator/(const Matrix& a, const Matrix& b) { return Divide(a, b); }
    friend Matrix operator/(const Matrix& a, float divider) { return Divide(a, divider); }
    friend Matrix operator-(const Matrix& a) { return Negate(a); }
    Matrix& operator+=(const Matrix& other) { return *this = *this + other; }
    Matrix& operator-=(const Matrix& other) { return *this = *this - other; }
    Matrix& operator*=(const Matrix& other) { return *this = *this * other; }
    Matrix& operator*=(float scale) { return *this = *this * scale; }
    Matrix& operator/=(const Matrix& other) { return *this = *this / other; }
    Matrix& operator/=(float divider) { return *this = *this / divider; }
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Matrix&, const Matrix&) = default;
    constexpr bool Equals(const Matrix& other) const { return *this == other; }
    ///@}
    /// The same for equal matrices.
    int GetHashCode() const;
    /// `{M11:1 M12:0 M13:0 M14:0} {M21:0 ...}`
    std::string ToString() const;

private:
    static constexpr void Split(Vector3 value, float& x, float& y, float& z) {
        x = value.X;
        y = value.Y;
        z = value.Z;
    }
};

inline constexpr Matrix Matrix::Identity = getIdentityProperty();
}  // namespace Microsoft::Xna::Framework
