#pragma once
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/ContainmentType.hpp"
#include "Microsoft/Xna/Framework/Ray.hpp"

namespace Microsoft::Xna::Framework {
/// A box whose edges follow the axes.
struct BoundingBox {
    ///@{
    /// The lowest and the highest corner.
    Vector3 Min, Max;
    ///@}
    /// How many points GetCorners gives.
    static constexpr int CornerCount = 8;

    ///@{
    /// A point at the origin, or the given corners.
    constexpr BoundingBox() = default;
    constexpr BoundingBox(Vector3 min, Vector3 max) : Min(min), Max(max) {}
    ///@}
    ///@{
    /// The smallest box around something. No points at all throws ArgumentException.
    static BoundingBox CreateFromPoints(const std::vector<Vector3>& points);
    static BoundingBox CreateFromSphere(const BoundingSphere& sphere);
    static void CreateFromSphere(const BoundingSphere& sphere, BoundingBox& result) {
        result = CreateFromSphere(sphere);
    }
    static constexpr BoundingBox CreateMerged(const BoundingBox& a, const BoundingBox& b) {
        return {Vector3::Min(a.Min, b.Min), Vector3::Max(a.Max, b.Max)};
    }
    static constexpr void CreateMerged(const BoundingBox& a, const BoundingBox& b, BoundingBox& result) {
        result = CreateMerged(a, b);
    }
    ///@}

    ///@{
    /// Top left, top right, bottom right and bottom left of the +Z face, then of the -Z face. Filling a vector that has
    /// fewer than eight elements throws ArgumentOutOfRangeException.
    std::vector<Vector3> GetCorners() const;
    void GetCorners(std::vector<Vector3>& corners) const;
    ///@}
    ///@{
    /// How much of a shape is inside. The surface counts as inside.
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
    bool Intersects(const BoundingBox& box) const {
        return Min.X <= box.Max.X && box.Min.X <= Max.X && Min.Y <= box.Max.Y && box.Min.Y <= Max.Y &&
               Min.Z <= box.Max.Z && box.Min.Z <= Max.Z;
    }
    void Intersects(const BoundingBox& box, bool& result) const { result = Intersects(box); }
    bool Intersects(const BoundingSphere& sphere) const;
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
    friend constexpr bool operator==(const BoundingBox&, const BoundingBox&) = default;
    constexpr bool Equals(const BoundingBox& other) const { return *this == other; }
    ///@}
    /// The same for equal boxes.
    int GetHashCode() const;
    /// `{Min:{X:0 Y:0 Z:0} Max:{X:1 Y:1 Z:1}}`
    std::string ToString() const;
};
}  // namespace Microsoft::Xna::Framework
