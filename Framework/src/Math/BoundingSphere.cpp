#include "Microsoft/Xna/Framework/BoundingSphere.hpp"

#include <algorithm>
#include <cmath>

#include "Math/Fields.hpp"
#include "Math/Hexahedron.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"
#include "System/ArgumentException.hpp"

namespace Microsoft::Xna::Framework {
static BoundingSphere SphereAcross(Vector3 a, Vector3 b) { return {(a + b) / 2, Vector3::Distance(a, b) / 2}; }

BoundingSphere BoundingSphere::CreateFromBoundingBox(const BoundingBox& box) { return SphereAcross(box.Min, box.Max); }

BoundingSphere BoundingSphere::CreateMerged(const BoundingSphere& a, const BoundingSphere& b) {
    const float distance = Vector3::Distance(a.Center, b.Center);
    if (distance <= a.Radius - b.Radius) return a;
    if (distance <= b.Radius - a.Radius) return b;
    const float radius = (a.Radius + distance + b.Radius) / 2;
    return {Vector3::Lerp(a.Center, b.Center, (radius - a.Radius) / distance), radius};
}

BoundingSphere BoundingSphere::CreateFromPoints(const std::vector<Vector3>& points) {
    if (points.empty()) throw System::ArgumentException("BoundingSphere::CreateFromPoints: give at least one point.");
    BoundingSphere sphere(points[0], 0);
    for (const auto axis : {&Vector3::X, &Vector3::Y, &Vector3::Z}) {
        const auto lower = [axis](const Vector3& a, const Vector3& b) { return a.*axis < b.*axis; };
        const BoundingSphere across = SphereAcross(*std::min_element(points.begin(), points.end(), lower),
                                                   *std::max_element(points.begin(), points.end(), lower));
        if (across.Radius > sphere.Radius) sphere = across;
    }
    for (const Vector3& point : points) sphere = CreateMerged(sphere, {point, 0});
    return sphere;
}

BoundingSphere BoundingSphere::CreateFromFrustum(const BoundingFrustum& frustum) {
    return CreateFromPoints(frustum.GetCorners());
}

BoundingSphere BoundingSphere::Transform(const Matrix& matrix) const {
    const float scaleSquared =
        std::max({matrix.getRightProperty().LengthSquared(), matrix.getUpProperty().LengthSquared(),
                  matrix.getBackwardProperty().LengthSquared()});
    return {Vector3::Transform(Center, matrix), Radius * std::sqrt(scaleSquared)};
}

ContainmentType BoundingSphere::Contains(Vector3 point) const {
    const float distanceSquared = Vector3::DistanceSquared(Center, point);
    if (distanceSquared < Radius * Radius) return ContainmentType::Contains;
    return distanceSquared == Radius * Radius ? ContainmentType::Intersects : ContainmentType::Disjoint;
}

ContainmentType BoundingSphere::Contains(const BoundingSphere& sphere) const {
    const float distance = Vector3::Distance(Center, sphere.Center);
    if (distance <= Radius - sphere.Radius) return ContainmentType::Contains;
    return distance <= Radius + sphere.Radius ? ContainmentType::Intersects : ContainmentType::Disjoint;
}

template <class Solid>
static ContainmentType SolidInSphere(const BoundingSphere& sphere, const Solid& solid,
                                     const Vantage::Detail::Corners& corners) {
    if (!solid.Intersects(sphere)) return ContainmentType::Disjoint;
    const auto outside = [&sphere](Vector3 corner) { return sphere.Contains(corner) == ContainmentType::Disjoint; };
    return std::any_of(corners.begin(), corners.end(), outside) ? ContainmentType::Intersects
                                                                : ContainmentType::Contains;
}

ContainmentType BoundingSphere::Contains(const BoundingBox& box) const {
    return SolidInSphere(*this, box, Vantage::Detail::CornersOf(box));
}

ContainmentType BoundingSphere::Contains(const BoundingFrustum& frustum) const {
    return SolidInSphere(*this, frustum, frustum.corners_);
}

bool BoundingSphere::Intersects(const BoundingBox& box) const { return box.Intersects(*this); }
bool BoundingSphere::Intersects(const BoundingFrustum& frustum) const { return frustum.Intersects(*this); }

int BoundingSphere::GetHashCode() const { return Vantage::Detail::FieldsHash(Center, Radius); }

std::string BoundingSphere::ToString() const {
    return Vantage::Detail::FieldsText({{"Center", Center.ToString()}, {"Radius", Radius}});
}
}  // namespace Microsoft::Xna::Framework
