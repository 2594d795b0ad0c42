#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Vector4.hpp"

namespace Microsoft::Xna::Framework {
/// A rotation in space, when its length is 1. In an overload that ends in `result`, that may be one of the inputs.
struct Quaternion {
    ///@{
    /// The vector part, then the scalar part.
    float X = 0, Y = 0, Z = 0, W = 0;
    ///@}
    /// No rotation: (0, 0, 0, 1).
    static const Quaternion Identity;

    ///@{
    /// All zeros, which is not Identity, or the given parts.
    constexpr Quaternion() = default;
    constexpr Quaternion(float x, float y, float z, float w) : X(x), Y(y), Z(z), W(w) {}
    constexpr Quaternion(Vector3 vectorPart, float scalarPart)
        : Quaternion(vectorPart.X, vectorPart.Y, vectorPart.Z, scalarPart) {}
    ///@}
    ///@{
    /// Turns by `angle` radians, anticlockwise when the axis, of length 1, points at you.
    static Quaternion CreateFromAxisAngle(Vector3 axis, float angle);
    static void CreateFromAxisAngle(const Vector3& axis, float angle, Quaternion& result) {
        result = CreateFromAxisAngle(axis, angle);
    }
    ///@}
    ///@{
    /// Rolls about Z, then pitches about X, then yaws about Y, in radians.
    static Quaternion CreateFromYawPitchRoll(float yaw, float pitch, float roll);
    static void CreateFromYawPitchRoll(float yaw, float pitch, float roll, Quaternion& result) {
        result = CreateFromYawPitchRoll(yaw, pitch, roll);
    }
    ///@}
    ///@{
    /// The rotation of a matrix that has no scale. For one that has, use Matrix::Decompose.
    static Quaternion CreateFromRotationMatrix(const Matrix& matrix);
    static void CreateFromRotationMatrix(const Matrix& matrix, Quaternion& result) {
        result = CreateFromRotationMatrix(matrix);
    }
    ///@}

    ///@{
    /// The length as a four-component vector, and its square.
    float Length() const { return Parts().Length(); }
    constexpr float LengthSquared() const { return Parts().LengthSquared(); }
    ///@}
    ///@{
    /// The dot product as four-component vectors.
    static constexpr float Dot(Quaternion a, Quaternion b) { return Vector4::Dot(a.Parts(), b.Parts()); }
    static constexpr void Dot(const Quaternion& a, const Quaternion& b, float& result) { result = Dot(a, b); }
    ///@}
    ///@{
    /// Scales to length 1. All zeros becomes NaN.
    void Normalize() { *this = Normalize(*this); }
    static Quaternion Normalize(Quaternion value) { return value * (1 / value.Length()); }
    static void Normalize(const Quaternion& value, Quaternion& result) { result = Normalize(value); }
    ///@}
    ///@{
    /// Negates the vector part: for length 1, the opposite rotation.
    constexpr void Conjugate() { *this = Conjugate(*this); }
    static constexpr Quaternion Conjugate(Quaternion value) { return {-value.X, -value.Y, -value.Z, value.W}; }
    static constexpr void Conjugate(const Quaternion& value, Quaternion& result) { result = Conjugate(value); }
    ///@}
    ///@{
    /// What multiplies with the value to give Identity.
    static constexpr Quaternion Inverse(Quaternion value) { return Conjugate(value) * (1 / value.LengthSquared()); }
    static constexpr void Inverse(const Quaternion& value, Quaternion& result) { result = Inverse(value); }
    ///@}
    ///@{
    /// One rotation and then another: `second * first`.
    static constexpr Quaternion Concatenate(Quaternion first, Quaternion second) { return second * first; }
    static constexpr void Concatenate(const Quaternion& first, const Quaternion& second, Quaternion& result) {
        result = Concatenate(first, second);
    }
    ///@}
    ///@{
    /// Blends two rotations the short way round. Slerp turns at a steady rate; Lerp is cheaper.
    static Quaternion Lerp(Quaternion from, Quaternion to, float amount);
    static void Lerp(const Quaternion& from, const Quaternion& to, float amount, Quaternion& result) {
        result = Lerp(from, to, amount);
    }
    static Quaternion Slerp(Quaternion from, Quaternion to, float amount);
    static void Slerp(const Quaternion& from, const Quaternion& to, float amount, Quaternion& result) {
        result = Slerp(from, to, amount);
    }
    ///@}

    ///@{
    /// Arithmetic. Unlike with matrices, `a * b` applies `b` first. `a / b` is `a * Inverse(b)`.
    friend constexpr Quaternion operator+(Quaternion a, Quaternion b) { return From(a.Parts() + b.Parts()); }
    friend constexpr Quaternion operator-(Quaternion a, Quaternion b) { return From(a.Parts() - b.Parts()); }
    friend constexpr Quaternion operator-(Quaternion a) { return From(-a.Parts()); }
    friend constexpr Quaternion operator*(Quaternion a, float scale) { return From(a.Parts() * scale); }
    friend constexpr Quaternion operator*(Quaternion a, Quaternion b) {
        const Vector3 u(a.X, a.Y, a.Z), v(b.X, b.Y, b.Z);
        return {u * b.W + v * a.W + Vector3::Cross(u, v), a.W * b.W - Vector3::Dot(u, v)};
    }
    friend constexpr Quaternion operator/(Quaternion a, Quaternion b) { return a * Inverse(b); }
    constexpr Quaternion& operator+=(Quaternion other) { return *this = *this + other; }
    constexpr Quaternion& operator-=(Quaternion other) { return *this = *this - other; }
    constexpr Quaternion& operator*=(Quaternion other) { return *this = *this * other; }
    constexpr Quaternion& operator*=(float scale) { return *this = *this * scale; }
    constexpr Quaternion& operator/=(Quaternion other) { return *this = *this / other; }
    ///@}
    ///@{
    /// The operators by name.
    static constexpr Quaternion Add(Quaternion a, Quaternion b) { return a + b; }
    static constexpr void Add(const Quaternion& a, const Quaternion& b, Quaternion& result) { result = Add(a, b); }
    static constexpr Quaternion Subtract(Quaternion a, Quaternion b) { return a - b; }
    static constexpr void Subtract(const Quaternion& a, const Quaternion& b, Quaternion& result) {
        result = Subtract(a, b);
    }
    static constexpr Quaternion Multiply(Quaternion a, Quaternion b) { return a * b; }
    static constexpr void Multiply(const Quaternion& a, const Quaternion& b, Quaternion& result) {
        result = Multiply(a, b);
    }
    static constexpr Quaternion Multiply(Quaternion a, float scale) { return a * scale; }
    static constexpr void Multiply(const Quaternion& a, float scale, Quaternion& result) {
        result = Multiply(a, scale);
    }
    static constexpr Quaternion Divide(Quaternion a, Quaternion b) { return a / b; }
    static constexpr void Divide(const Quaternion& a, const Quaternion& b, Quaternion& result) {
        result = Divide(a, b);
    }
    static constexpr Quaternion Negate(Quaternion value) { return -value; }
    static constexpr void Negate(const Quaternion& value, Quaternion& result) { result = Negate(value); }
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Quaternion&, const Quaternion&) = default;
    constexpr bool Equals(Quaternion other) const { return *this == other; }
    ///@}
    /// The same for equal quaternions.
    int GetHashCode() const;
    /// `{X:0 Y:0 Z:0 W:1}`
    std::string ToString() const;

private:
    constexpr Vector4 Parts() const { return {X, Y, Z, W}; }
    static constexpr Quaternion From(Vector4 parts) { return {parts.X, parts.Y, parts.Z, parts.W}; }
};

inline constexpr Quaternion Quaternion::Identity{0, 0, 0, 1};
}  // namespace Microsoft::Xna::Framework
