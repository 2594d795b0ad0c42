#pragma once
#include <string>
#include <vector>

#include "Vantage/Detail/VectorOperations.hpp"

namespace Microsoft::Xna::Framework {
struct Matrix;
struct Quaternion;

/// A point or direction in the plane. Length, Normalize, Lerp and the like are in the base class.
struct Vector2 : Vantage::Detail::VectorOperations<Vector2> {
    ///@{
    /// The components.
    float X = 0, Y = 0;
    ///@}
    ///@{
    /// All zeros, all ones, and the axes.
    static const Vector2 Zero, One, UnitX, UnitY;
    ///@}

    ///@{
    /// Zero, the given components, or one value for them all.
    constexpr Vector2() = default;
    constexpr Vector2(float x, float y) : X(x), Y(y) {}
    constexpr explicit Vector2(float value) : X(value), Y(value) {}
    ///@}

    ///@{
    /// Component by component. Dividing by a float multiplies by its reciprocal, as XNA does.
    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) { return {a.X + b.X, a.Y + b.Y}; }
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) { return {a.X - b.X, a.Y - b.Y}; }
    friend constexpr Vector2 operator*(Vector2 a, Vector2 b) { return {a.X * b.X, a.Y * b.Y}; }
    friend constexpr Vector2 operator/(Vector2 a, Vector2 b) { return {a.X / b.X, a.Y / b.Y}; }
    friend constexpr Vector2 operator*(Vector2 a, float scale) { return {a.X * scale, a.Y * scale}; }
    friend constexpr Vector2 operator*(float scale, Vector2 a) { return a * scale; }
    friend constexpr Vector2 operator/(Vector2 a, float divider) { return a * (1 / divider); }
    friend constexpr Vector2 operator-(Vector2 a) { return {-a.X, -a.Y}; }
    friend constexpr bool operator==(Vector2 a, Vector2 b) { return a.X == b.X && a.Y == b.Y; }
    ///@}

    ///@{
    /// The dot product: for unit vectors, the cosine of the angle between them.
    static constexpr float Dot(Vector2 a, Vector2 b) { return a.X * b.X + a.Y * b.Y; }
    static constexpr void Dot(const Vector2& a, const Vector2& b, float& result) { result = Dot(a, b); }
    ///@}
    ///@{
    /// Bounces a vector off a surface whose normal has length 1.
    static constexpr Vector2 Reflect(Vector2 vector, Vector2 normal) {
        return vector - normal * (2 * Dot(vector, normal));
    }
    static constexpr void Reflect(const Vector2& vector, const Vector2& normal, Vector2& result) {
        result = Reflect(vector, normal);
    }
    ///@}

    ///@{
    /// Moves a point. There is no division by W, so for a perspective matrix use Vector4.
    static Vector2 Transform(Vector2 position, const Matrix& matrix);
    static void Transform(const Vector2& position, const Matrix& matrix, Vector2& result) {
        result = Transform(position, matrix);
    }
    static Vector2 Transform(Vector2 position, const Quaternion& rotation);
    static void Transform(const Vector2& position, const Quaternion& rotation, Vector2& result) {
        result = Transform(position, rotation);
    }
    ///@}
    ///@{
    /// Turns and scales a direction, ignoring the translation.
    static Vector2 TransformNormal(Vector2 normal, const Matrix& matrix);
    static void TransformNormal(const Vector2& normal, const Matrix& matrix, Vector2& result) {
        result = TransformNormal(normal, matrix);
    }
    ///@}
    ///@{
    /// Transforms many at once, in place if you wish. Throws ArgumentException if either vector is too short.
    static void Transform(const std::vector<Vector2>& source, const Matrix& matrix, std::vector<Vector2>& destination);
    static void Transform(const std::vector<Vector2>& source, int sourceIndex, const Matrix& matrix,
                          std::vector<Vector2>& destination, int destinationIndex, int length);
    static void Transform(const std::vector<Vector2>& source, const Quaternion& rotation,
                          std::vector<Vector2>& destination);
    static void Transform(const std::vector<Vector2>& source, int sourceIndex, const Quaternion& rotation,
                          std::vector<Vector2>& destination, int destinationIndex, int length);
    static void TransformNormal(const std::vector<Vector2>& source, const Matrix& matrix,
                                std::vector<Vector2>& destination);
    static void TransformNormal(const std::vector<Vector2>& source, int sourceIndex, const Matrix& matrix,
                                std::vector<Vector2>& destination, int destinationIndex, int length);
    ///@}

    /// The same for equal vectors.
    int GetHashCode() const;
    /// `{X:1 Y:2}`
    std::string ToString() const;
};

inline constexpr Vector2 Vector2::Zero{0, 0};
inline constexpr Vector2 Vector2::One{1, 1};
inline constexpr Vector2 Vector2::UnitX{1, 0};
inline constexpr Vector2 Vector2::UnitY{0, 1};
}  // namespace Microsoft::Xna::Framework
