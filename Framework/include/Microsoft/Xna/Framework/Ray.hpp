#pragma once
#include <optional>
#include <string>

#include "Microsoft/Xna/Framework/Plane.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework {
/// A half-line. Distances along it are in lengths of Direction, which is normally 1.
struct Ray {
    ///@{
    /// Where it starts and where it points.
    Vector3 Position, Direction;
    ///@}

    ///@{
    /// All zeros, or the given start and direction.
    constexpr Ray() = default;
    constexpr Ray(Vector3 position, Vector3 direction) : Position(position), Direction(direction) {}
    ///@}

    ///@{
    /// How far along the first hit is: 0 from inside, and nothing for a miss or a parallel plane. As in XNA, a sphere
    /// needs a Direction of length 1.
    std::optional<float> Intersects(const BoundingBox& box) const;
    void Intersects(const BoundingBox& box, std::optional<float>& result) const { result = Intersects(box); }
    std::optional<float> Intersects(const BoundingSphere& sphere) const;
    void Intersects(const BoundingSphere& sphere, std::optional<float>& result) const { result = Intersects(sphere); }
    std::optional<float> Intersects(const Plane& plane) const;
    void Intersects(const Plane& plane, std::optional<float>& result) const { result = Intersects(plane); }
    std::optional<float> Intersects(const BoundingFrustum& frustum) const;
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Ray&, const Ray&) = default;
    constexpr bool Equals(const Ray& other) const { return *this == other; }
    ///@}
    /// The same for equal rays.
    int GetHashCode() const;
    /// `{Position:{X:0 Y:0 Z:0} Direction:{X:0 Y:0 Z:-1}}`
    std::string ToString() const;
};
}  // namespace Microsoft::Xna::Framework
