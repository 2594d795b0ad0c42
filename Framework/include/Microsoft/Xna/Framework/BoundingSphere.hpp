#pragma once
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/ContainmentType.hpp"
#include "Microsoft/Xna/Framework/Ray.hpp"

namespace Microsoft::Xna::Framework {
/// A ball.
struct BoundingSphere {
    /// The middle.
    Vector3 Center;
    /// From the middle to the surface.
    float Radius = 0;

    ///@{
    /// A point at the origin, or the given middle and radius.
    constexpr BoundingSphere() = default;
    constexpr BoundingSphere(Vector3 center, float radius) : Center(center), Radius(radius) {}
    ///@}
    ///@{
    /// The smallest sphere around a box, or around two spheres.
    static BoundingSphere CreateFromBoundingBox(const BoundingBox& box);
    static void CreateFromBoundingBox(const BoundingBox& box, BoundingSphere& result) {
        result = CreateFromBoundingBox(box);
    }
    static BoundingSphere CreateMerged(const BoundingSphere& a, const BoundingSphere& b);
    static void CreateMerged(const BoundingSphere& a, const BoundingSphere& b, BoundingSphere& result) {
        result = CreateMerged(a, b);
    }
    ///@}
    ///@{
    /// A close fit by Ritter's method, not always the smallest. No points at all throws ArgumentException.
    static BoundingSphere CreateFromPoints(const std::vector<Vector3>& points);
    static BoundingSphere CreateFromFrustum(const BoundingFrustum& frustum);
    ///@}
    ///@{
    /// Moves the middle, and multiplies the radius by the largest scale.
    BoundingSphere Transform(const Matrix& matrix) const;
    void Transform(const Matrix& matrix, BoundingSphere& result) const { result = Transform(matrix); }
    ///@}

    ///@{
    /// How much of a shape is inside. A point exactly on the surface gives Intersects.
    ContainmentType Contains(Vector3 point) const;
    void Contains(const Vector3& point, ContainmentType& result) const { result = Contains(point); }
    ContainmentType Contains(const BoundingBox& box) const;
    void Contains(const BoundingBox& box, ContainmentType& result) const { result = Contains(box); }
    ContainmentType Contains(const BoundingSphere& sphere) const;
    void Contains(const BoundingSphere& sphere, ContainmentType& result) const { result = Contains(sphere); }
    ContainmentType Contains(const BoundingFrustum& frustum) const;
    ///@}
    ///@{
    /// Whether they overlap or touch.
    bool Intersects(const BoundingBox& box) const;
    void Intersects(const BoundingBox& box, bool& result) const { result = Intersects(box); }
    bool Intersects(const BoundingSphere& sphere) const { return Contains(sphere) != ContainmentType::Disjoint; }
    void Intersects(const BoundingSphere& sphere, bool& result) const { result = Intersects(sphere); }
    bool Intersects(const BoundingFrustum& frustum) const;
    ///@}
    ///@{
    /// Which side of the plane it is on.
    PlaneIntersectionType Intersects(const Plane& plane) const { return plane.Intersects(*this); }
    void Intersects(const Plane& plane, PlaneIntersectionType& result) const { result = Intersects(plane); }
    ///@}
    ///@{
    /// How far along the ray it is first hit, as Ray::Intersects gives it.
    std::optional<float> Intersects(const Ray& ray) const { return ray.Intersects(*this); }
    void Intersects(const Ray& ray, std::optional<float>& result) const { result = Intersects(ray); }
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const BoundingSphere&, const BoundingSphere&) = default;
    constexpr bool Equals(const BoundingSphere& other) const { return *this == other; }
    ///@}
    /// The same for equal spheres.
    int GetHashCode() const;
    /// `{Center:{X:0 Y:0 Z:0} Radius:1}`
    std::string ToString() const;
};
}  // namespace Microsoft::Xna::Framework
