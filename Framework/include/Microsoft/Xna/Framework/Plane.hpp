#pragma once
#include <string>

#include "Microsoft/Xna/Framework/PlaneIntersectionType.hpp"
#include "Microsoft/Xna/Framework/Vector4.hpp"

namespace Microsoft::Xna::Framework {
struct BoundingBox;
class BoundingFrustum;
struct BoundingSphere;

/// The points `p` for which `Dot(Normal, p) + D` is zero.
struct Plane {
    /// Points to the front. Distances are true only if its length is 1.
    Vector3 Normal;
    /// How far in front of the plane the origin is.
    float D = 0;

    ///@{
    /// All zeros, or the given normal and D.
    constexpr Plane() = default;
    constexpr Plane(Vector3 normal, float d) : Normal(normal), D(d) {}
    constexpr Plane(float a, float b, float c, float d) : Normal(a, b, c), D(d) {}
    constexpr explicit Plane(Vector4 value) : Plane(value.X, value.Y, value.Z, value.W) {}
    ///@}
    /// Through three points that run anticlockwise when seen from the front. The normal has length 1.
    Plane(Vector3 a, Vector3 b, Vector3 c)
        : Normal(Vector3::Normalize(Vector3::Cross(b - a, c - a))), D(-DotNormal(a)) {}

    ///@{
    /// The dot product with (Normal, D).
    constexpr float Dot(Vector4 value) const { return Vector4::Dot({Normal, D}, value); }
    constexpr void Dot(const Vector4& value, float& result) const { result = Dot(value); }
    ///@}
    ///@{
    /// How far in front of the plane a point is.
    constexpr float DotCoordinate(Vector3 point) const { return DotNormal(point) + D; }
    constexpr void DotCoordinate(const Vector3& point, float& result) const { result = DotCoordinate(point); }
    ///@}
    ///@{
    /// The dot product with the normal.
    constexpr float DotNormal(Vector3 direction) const { return Vector3::Dot(Normal, direction); }
    constexpr void DotNormal(const Vector3& direction, float& result) const { result = DotNormal(direction); }
    ///@}
    ///@{
    /// The same plane with a normal of length 1.
    void Normalize() { *this = Normalize(*this); }
    static Plane Normalize(Plane value) { return Plane(Vector4(value.Normal, value.D) / value.Normal.Length()); }
    static void Normalize(const Plane& value, Plane& result) { result = Normalize(value); }
    ///@}
    ///@{
    /// Moves the plane as its points would move. A scale leaves it in need of Normalize.
    static Plane Transform(Plane plane, const Matrix& matrix);
    static void Transform(const Plane& plane, const Matrix& matrix, Plane& result) {
        result = Transform(plane, matrix);
    }
    static Plane Transform(Plane plane, const Quaternion& rotation);
    static void Transform(const Plane& plane, const Quaternion& rotation, Plane& result) {
        result = Transform(plane, rotation);
    }
    ///@}
    ///@{
    /// Which side a shape is on. For a sphere, the normal must have length 1.
    PlaneIntersectionType Intersects(const BoundingBox& box) const;
    void Intersects(const BoundingBox& box, PlaneIntersectionType& result) const { result = Intersects(box); }
    PlaneIntersectionType Intersects(const BoundingSphere& sphere) const;
    void Intersects(const BoundingSphere& sphere, PlaneIntersectionType& result) const { result = Intersects(sphere); }
    PlaneIntersectionType Intersects(const BoundingFrustum& frustum) const;
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Plane&, const Plane&) = default;
    constexpr bool Equals(Plane other) const { return *this == other; }
    ///@}
    /// The same for equal planes.
    int GetHashCode() const;
    /// `{Normal:{X:0 Y:1 Z:0} D:2}`
    std::string ToString() const;
};
}  // namespace Microsoft::Xna::Framework
