#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/BoundingBox.hpp"
#include "Microsoft/Xna/Framework/BoundingSphere.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"

namespace Microsoft::Xna::Framework {
/// The volume that a camera sees. Its tests are exact: a shape just off a corner or an edge is outside.
class BoundingFrustum {
public:
    /// How many points GetCorners gives.
    static constexpr int CornerCount = 8;

    /// From `view * projection`.
    explicit BoundingFrustum(const Matrix& viewProjection) { setMatrixProperty(viewProjection); }

    ///@{
    /// `view * projection`. Setting it works out the planes and corners.
    const Matrix& getMatrixProperty() const { return matrix_; }
    void setMatrixProperty(const Matrix& viewProjection);
    ///@}
    ///@{
    /// The sides. Their normals have length 1 and point outwards.
    Plane getNearProperty() const { return planes_[0]; }
    Plane getFarProperty() const { return planes_[1]; }
    Plane getLeftProperty() const { return planes_[2]; }
    Plane getRightProperty() const { return planes_[3]; }
    Plane getTopProperty() const { return planes_[4]; }
    Plane getBottomProperty() const { return planes_[5]; }
    ///@}

    ///@{
    /// Top left, top right, bottom right and bottom left of the near face, then of the far face. Filling a vector that
    /// has fewer than eight elements throws ArgumentOutOfRangeException.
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
    bool Intersects(const BoundingBox& box) const { return Contains(box) != ContainmentType::Disjoint; }
    void Intersects(const BoundingBox& box, bool& result) const { result = Intersects(box); }
    bool Intersects(const BoundingSphere& sphere) const { return Contains(sphere) != ContainmentType::Disjoint; }
    void Intersects(const BoundingSphere& sphere, bool& result) const { result = Intersects(sphere); }
    bool Intersects(const BoundingFrustum& frustum) const { return Contains(frustum) != ContainmentType::Disjoint; }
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
    /// Compares the matrices exactly.
    friend bool operator==(const BoundingFrustum& a, const BoundingFrustum& b) { return a.matrix_ == b.matrix_; }
    bool Equals(const BoundingFrustum& other) const { return *this == other; }
    ///@}
    /// The same for equal frustums.
    int GetHashCode() const { return matrix_.GetHashCode(); }
    /// The six planes: `{Near:{...} Far:{...} ...}`
    std::string ToString() const;

private:
    friend struct BoundingBox;
    friend struct BoundingSphere;
    friend struct Plane;
    friend struct Ray;

    Matrix matrix_;
    std::array<Plane, 6> planes_;
    std::array<Vector3, CornerCount> corners_;
};
}  // namespace Microsoft::Xna::Framework
