#include "Microsoft/Xna/Framework/Plane.hpp"

#include <algorithm>

#include "Math/Fields.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"

namespace Microsoft::Xna::Framework {
// Takes the distances of a shape's rearmost and foremost points.
static PlaneIntersectionType SideOfSpan(float least, float most) {
    if (least > 0) return PlaneIntersectionType::Front;
    return most < 0 ? PlaneIntersectionType::Back : PlaneIntersectionType::Intersecting;
}

PlaneIntersectionType Plane::Intersects(const BoundingBox& box) const {
    const auto corner = [this](Vector3 ifPositive, Vector3 ifNegative) {
        return Vector3(Normal.X >= 0 ? ifPositive.X : ifNegative.X, Normal.Y >= 0 ? ifPositive.Y : ifNegative.Y,
                       Normal.Z >= 0 ? ifPositive.Z : ifNegative.Z);
    };
    return SideOfSpan(DotCoordinate(corner(box.Min, box.Max)), DotCoordinate(corner(box.Max, box.Min)));
}

PlaneIntersectionType Plane::Intersects(const BoundingSphere& sphere) const {
    const float distance = DotCoordinate(sphere.Center);
    return SideOfSpan(distance - sphere.Radius, distance + sphere.Radius);
}

PlaneIntersectionType Plane::Intersects(const BoundingFrustum& frustum) const {
    float least = DotCoordinate(frustum.corners_[0]), most = least;
    for (const Vector3& corner : frustum.corners_) {
        least = std::min(least, DotCoordinate(corner));
        most = std::max(most, DotCoordinate(corner));
    }
    return SideOfSpan(least, most);
}

Plane Plane::Transform(Plane plane, const Matrix& matrix) {
    return Plane(Vector4::Transform(Vector4(plane.Normal, plane.D), Matrix::Transpose(Matrix::Invert(matrix))));
}

Plane Plane::Transform(Plane plane, const Quaternion& rotation) {
    return {Vector3::Transform(plane.Normal, rotation), plane.D};
}

int Plane::GetHashCode() const { return Vantage::Detail::FieldsHash(Normal, D); }
std::string Plane::ToString() const { return Vantage::Detail::FieldsText({{"Normal", Normal.ToString()}, {"D", D}}); }
}  // namespace Microsoft::Xna::Framework
