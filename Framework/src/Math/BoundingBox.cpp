#include "Microsoft/Xna/Framework/BoundingBox.hpp"

#include <algorithm>

#include "Math/Fields.hpp"
#include "Math/Hexahedron.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"
#include "System/ArgumentException.hpp"

namespace Microsoft::Xna::Framework {
BoundingBox BoundingBox::CreateFromPoints(const std::vector<Vector3>& points) {
    if (points.empty()) throw System::ArgumentException("BoundingBox::CreateFromPoints: give at least one point.");
    BoundingBox box(points[0], points[0]);
    for (const Vector3& point : points) box = CreateMerged(box, {point, point});
    return box;
}

BoundingBox BoundingBox::CreateFromSphere(const BoundingSphere& sphere) {
    return {sphere.Center - Vector3(sphere.Radius), sphere.Center + Vector3(sphere.Radius)};
}

std::vector<Vector3> BoundingBox::GetCorners() const {
    std::vector<Vector3> corners(CornerCount);
    GetCorners(corners);
    return corners;
}

void BoundingBox::GetCorners(std::vector<Vector3>& corners) const {
    Vantage::Detail::CopyCorners("BoundingBox::GetCorners", Vantage::Detail::CornersOf(*this), corners);
}

ContainmentType BoundingBox::Contains(Vector3 point) const {
    return Intersects(BoundingBox(point, point)) ? ContainmentType::Contains : ContainmentType::Disjoint;
}

ContainmentType BoundingBox::Contains(const BoundingBox& box) const {
    if (!Intersects(box)) return ContainmentType::Disjoint;
    return CreateMerged(*this, box) == *this ? ContainmentType::Contains : ContainmentType::Intersects;
}

ContainmentType BoundingBox::Contains(const BoundingSphere& sphere) const {
    return Intersects(sphere) ? Contains(CreateFromSphere(sphere)) : ContainmentType::Disjoint;
}

ContainmentType BoundingBox::Contains(const BoundingFrustum& frustum) const {
    const auto inside = [this](Vector3 corner) { return Contains(corner) != ContainmentType::Disjoint; };
    if (std::all_of(frustum.corners_.begin(), frustum.corners_.end(), inside)) return ContainmentType::Contains;
    return Intersects(frustum) ? ContainmentType::Intersects : ContainmentType::Disjoint;
}

bool BoundingBox::Intersects(const BoundingSphere& sphere) const {
    return Vector3::DistanceSquared(sphere.Center, Vector3::Clamp(sphere.Center, Min, Max)) <=
           sphere.Radius * sphere.Radius;
}

bool BoundingBox::Intersects(const BoundingFrustum& frustum) const { return frustum.Intersects(*this); }

int BoundingBox::GetHashCode() const { return Vantage::Detail::FieldsHash(Min, Max); }

std::string BoundingBox::ToString() const {
    return Vantage::Detail::FieldsText({{"Min", Min.ToString()}, {"Max", Max.ToString()}});
}
}  // namespace Microsoft::Xna::Framework
