#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework {
/// Four floats: a homogeneous point, or a colour with alpha. Length, Normalize, Lerp and the like are in the base
/// class.
struct Vector4 : Vantage::Detail::VectorOperations<Vector4> {
    ///@{
    /// The components.
    float X = 0, Y = 0, Z = 0, W = 0;
    ///@}
    ///@{
    /// All zeros, all ones, and the axes.
    static const Vector4 Zero, One, UnitX, UnitY, UnitZ, UnitW;
    ///@}

    ///@{
    /// Zero, the given components, or one value for them all.
    constexpr Vector4() = default;
    constexpr Vector4(float x, float y, float z, float w) : X(x), Y(y), Z(z), W(w) {}
    constexpr Vector4(Vector2 value, float z, float w) : Vector4(value.X, value.Y, z, w) {}
    constexpr Vector4(Vector3 value, float w) : Vector4(value.X, value.Y, value.Z, w) {}
    constexpr explicit Vector4(float value) : X(value), Y(value), Z(value), W(value) {}
    ///@}

    ///@{
    /// Component by component. Dividing by a float multiplies by its reciprocal, as XNA does.
    friend constexpr Vector4 operator+(Vector4 a, Vector4 b) { return {a.X + b.X, a.Y + b.Y, a.Z + b.Z, a.W + b.W}; }
    friend constexpr Vector4 operator-(Vector4 a, Vector4 b) { return {a.X - b.X, a.Y - b.Y, a.Z - b.Z, a.W - b.W}; }
    friend constexpr Vector4 operator*(Vector4 a, Vector4 b) { return {a.X * b.X, a.Y * b.Y, a.Z * b.Z, a.W * b.W}; }
    friend constexpr Vector4 operator/(Vector4 a, Vector4 b) { return {a.X / b.X, a.Y / b.Y, a.Z / b.Z, a.W / b.W}; }
    friend constexpr Vector4 operator*(Vector4 a, float scale) {
        return {a.X * scale, a.Y * scale, a.Z * scale, a.W * scale};
    }
    friend constexpr Vector4 operator*(float scale, Vector4 a) { return a * scale; }
    friend constexpr Vector4 operator/(Vector4 a, float divider) { return a * (1 / divider); }
    friend constexpr Vector4 operator-(Vector4 a) { return {-a.X, -a.Y, -a.Z, -a.W}; }
    friend constexpr bool operator==(Vector4 a, Vector4 b) {
        return a.X == b.X && a.Y == b.Y && a.Z == b.Z && a.W == b.W;
    }
    ///@}

    ///@{
    /// The dot product: for unit vectors, the cosine of the angle between them.
    static constexpr float Dot(Vector4 a, Vector4 b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z + a.W * b.W; }
    static constexpr void Dot(const Vector4& a, const Vector4& b, float& result) { result = Dot(a, b); }
    ///@}

    ///@{
    /// Multiplies by a matrix, or rotates all but W. A missing Z is 0 and a missing W is 1.
    static Vector4 Transform(Vector2 value, const Matrix& matrix);
    static void Transform(const Vector2& value, const Matrix& matrix, Vector4& result) {
        result = Transform(value, matrix);
    }
    static Vector4 Transform(Vector3 value, const Matrix& matrix);
    static void Transform(const Vector3& value, const Matrix& matrix, Vector4& result) {
        result = Transform(value, matrix);
    }
    static Vector4 Transform(Vector4 value, const Matrix& matrix);
    static void Transform(const Vector4& value, const Matrix& matrix, Vector4& result) {
        result = Transform(value, matrix);
    }
    static Vector4 Transform(Vector2 value, const Quaternion& rotation);
    static void Transform(const Vector2& value, const Quaternion& rotation, Vector4& result) {
        result = Transform(value, rotation);
    }
    static Vector4 Transform(Vector3 value, const Quaternion& rotation);
    static void Transform(const Vector3& value, const Quaternion& rotation, Vector4& result) {
        result = Transform(value, rotation);
    }
    static Vector4 Transform(Vector4 value, const Quaternion& rotation);
    static void Transform(const Vector4& value, const Quaternion& rotation, Vector4& result) {
        result = Transform(value, rotation);
    }
    ///@}
    ///@{
    /// Transforms many at once, in place if you wish. Throws ArgumentException if either vector is too short.
    static void Transform(const std::vector<Vector4>& source, const Matrix& matrix, std::vector<Vector4>& destination);
    static void Transform(const std::vector<Vector4>& source, int sourceIndex, const Matrix& matrix,
                          std::vector<Vector4>& destination, int destinationIndex, int length);
    static void Transform(const std::vector<Vector4>& source, const Quaternion& rotation,
                          std::vector<Vector4>& destination);
    static void Transform(const std::vector<Vector4>& source, int sourceIndex, const Quaternion& rotation,
                          std::vector<Vector4>& destination, int destinationIndex, int length);
    ///@}

    /// The same for equal vectors.
    int GetHashCode() const;
    /// `{X:1 Y:2 Z:3 W:4}`
    std::string ToString() const;
};

inline constexpr Vector4 Vector4::Zero{0, 0, 0, 0};
inline constexpr Vector4 Vector4::One{1, 1, 1, 1};
inline constexpr Vector4 Vector4::UnitX{1, 0, 0, 0};
inline constexpr Vector4 Vector4::UnitY{0, 1, 0, 0};
inline constexpr Vector4 Vector4::UnitZ{0, 0, 1, 0};
inline constexpr Vector4 Vector4::UnitW{0, 0, 0, 1};
}  // namespace Microsoft::Xna::Framework
