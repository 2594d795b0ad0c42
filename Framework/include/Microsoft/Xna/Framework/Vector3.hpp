#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Vector2.hpp"

namespace Microsoft::Xna::Framework {
/// A point or direction in right-handed space. Length, Normalize, Lerp and the like are in the base class.
struct Vector3 : Vantage::Detail::VectorOperations<Vector3> {
    ///@{
    /// The components.
    float X = 0, Y = 0, Z = 0;
    ///@}
    ///@{
    /// All zeros, all ones, and the axes.
    static const Vector3 Zero, One, UnitX, UnitY, UnitZ;
    ///@}
    ///@{
    /// Up is +Y, right is +X and forward is -Z.
    static const Vector3 Up, Down, Right, Left, Forward, Backward;
    ///@}

    ///@{
    /// Zero, the given components, or one value for them all.
    constexpr Vector3() = default;
    constexpr Vector3(float x, float y, float z) : X(x), Y(y), Z(z) {}
    constexpr Vector3(Vector2 value, float z) : Vector3(value.X, value.Y, z) {}
    constexpr explicit Vector3(float value) : X(value), Y(value), Z(value) {}
    ///@}

    ///@{
    /// Component by component. Dividing by a float multiplies by its reciprocal, as XNA does.
    friend constexpr Vector3 operator+(Vector3 a, Vector3 b) { return {a.X + b.X, a.Y + b.Y, a.Z + b.Z}; }
    friend constexpr Vector3 operator-(Vector3 a, Vector3 b) { return {a.X - b.X, a.Y - b.Y, a.Z - b.Z}; }
    friend constexpr Vector3 operator*(Vector3 a, Vector3 b) { return {a.X * b.X, a.Y * b.Y, a.Z * b.Z}; }
    friend constexpr Vector3 operator/(Vector3 a, Vector3 b) { return {a.X / b.X, a.Y / b.Y, a.Z / b.Z}; }
    friend constexpr Vector3 operator*(Vector3 a, float scale) { return {a.X * scale, a.Y * scale, a.Z * scale}; }
    friend constexpr Vector3 operator*(float scale, Vector3 a) { return a * scale; }
    friend constexpr Vector3 operator/(Vector3 a, float divider) { return a * (1 / divider); }
    friend constexpr Vector3 operator-(Vector3 a) { return {-a.X, -a.Y, -a.Z}; }
    friend constexpr bool operator==(Vector3 a, Vector3 b) { return a.X == b.X && a.Y == b.Y && a.Z == b.Z; }
    ///@}

    ///@{
    /// The dot product: for unit vectors, the cosine of the angle between them.
    static constexpr float Dot(Vector3 a, Vector3 b) { return a.X * b.X + a.Y * b.Y + a.Z * b.Z; }
    static constexpr void Dot(const Vector3& a, const Vector3& b, float& result) { result = Dot(a, b); }
    ///@}
    ///@{
    /// The cross product, perpendicular to both: X cross Y is Z.
    static constexpr Vector3 Cross(Vector3 a, Vector3 b) {
        return {a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X};
    }
    static constexpr void Cross(const Vector3& a, const Vector3& b, Vector3& result) { result = Cross(a, b); }
    ///@}
    ///@{
    /// Bounces a vector off a surface whose normal has length 1.
    static constexpr Vector3 Reflect(Vector3 vector, Vector3 normal) {
        return vector - normal * (2 * Dot(vector, normal));
    }
    static constexpr void Reflect(const Vector3& vector, const Vector3& normal, Vector3& result) {
        result = Reflect(vector, normal);
    }
    ///@}

    ///@{
    /// Moves a point. There is no division by W, so for a perspective matrix use Vector4.
    static Vector3 Transform(Vector3 position, const Matrix& matrix);
    static void Transform(const Vector3& position, const Matrix& matrix, Vector3& result) {
        result = Transform(position, matrix);
    }
    static Vector3 Transform(Vector3 position, const Quaternion& rotation);
    static void Transform(const Vector3& position, const Quaternion& rotation, Vector3& result) {
        result = Transform(position, rotation);
    }
    ///@}
    ///@{
    /// Turns and scales a direction, ignoring the translation.
    static Vector3 TransformNormal(Vector3 normal, const Matrix& matrix);
    static void TransformNormal(const Vector3& normal, const Matrix& matrix, Vector3& result) {
        result = TransformNormal(normal, matrix);
    }
    ///@}
    ///@{
    /// Transforms many at once, in place if you wish. Throws ArgumentException if either vector is too short.
    static void Transform(const std::vector<Vector3>& source, const Matrix& matrix, std::vector<Vector3>& destination);
    static void Transform(const std::vector<Vector3>& source, int sourceIndex, const Matrix& matrix,
                          std::vector<Vector3>& destination, int destinationIndex, int length);
    static void Transform(const std::vector<Vector3>& source, const Quaternion& rotation,
                          std::vector<Vector3>& destination);
    static void Transform(const std::vector<Vector3>& source, int sourceIndex, const Quaternion& rotation,
                          std::vector<Vector3>& destination, int destinationIndex, int length);
    static void TransformNormal(const std::vector<Vector3>& source, const Matrix& matrix,
                                std::vector<Vector3>& destination);
    static void TransformNormal(const std::vector<Vector3>& source, int sourceIndex, const Matrix& matrix,
                                std::vector<Vector3>& destination, int destinationIndex, int length);
    ///@}

    /// The same for equal vectors.
    int GetHashCode() const;
    /// `{X:1 Y:2 Z:3}`
    std::string ToString() const;
};

inline constexpr Vector3 Vector3::Zero{0, 0, 0};
inline constexpr Vector3 Vector3::One{1, 1, 1};
inline constexpr Vector3 Vector3::UnitX{1, 0, 0};
inline constexpr Vector3 Vector3::UnitY{0, 1, 0};
inline constexpr Vector3 Vector3::UnitZ{0, 0, 1};
inline constexpr Vector3 Vector3::Up{0, 1, 0};
inline constexpr Vector3 Vector3::Down{0, -1, 0};
inline constexpr Vector3 Vector3::Right{1, 0, 0};
inline constexpr Vector3 Vector3::Left{-1, 0, 0};
inline constexpr Vector3 Vector3::Forward{0, 0, -1};
inline constexpr Vector3 Vector3::Backward{0, 0, 1};
}  // namespace Microsoft::Xna::Framework
