#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"

#include <algorithm>

#include "Math/Fields.hpp"
#include "Math/Hexahedron.hpp"

namespace Microsoft::Xna::Framework {
using Vantage::Detail::AnyEdgeInside;
using Vantage::Detail::Sides;

static Vector3 WherePlanesMeet(const Plane& a, const Plane& b, const Plane& c) {
    const Vector3 bc = Vector3::Cross(b.Normal, c.Normal);
    return (bc * a.D + Vector3::Cross(c.Normal, a.Normal) * b.D + Vector3::Cross(a.Normal, b.Normal) * c.D) /
           -a.DotNormal(bc);
}

void BoundingFrustum::setMatrixProperty(const Matrix& viewProjection) {
    const Matrix& m = matrix_ = viewProjection;
    const Vector4 x(m.M11, m.M21, m.M31, m.M41), y(m.M12, m.M22, m.M32, m.M42);
    const Vector4 z(m.M13, m.M23, m.M33, m.M43), w(m.M14, m.M24, m.M34, m.M44);
    // In clip space the inside is 0 <= z <= w, -w <= x <= w and -w <= y <= w.
    planes_ = {Plane(-z), Plane(z - w), Plane(-x - w), Plane(x - w), Plane(y - w), Plane(-y - w)};
    for (Plane& plane : planes_) plane.Normalize();

    const auto& [nearEnd, farEnd, left, right, top, bottom] = planes_;
    auto corner = corners_.begin();
    for (const Plane& end : {nearEnd, farEnd}) {
        *corner++ = WherePlanesMeet(end, left, top);
        *corner++ = WherePlanesMeet(end, right, top);
        *corner++ = WherePlanesMeet(end, right, bottom);
        *corner++ = WherePlanesMeet(end, left, bottom);
    }
}

std::vector<Vector3> BoundingFrustum::GetCorners() const { return {corners_.begin(), corners_.end()}; }

void BoundingFrustum::GetCorners(std::vector<Vector3>& corners) const {
    Vantage::Detail::CopyCorners("BoundingFrustum::GetCorners", corners_, corners);
}

// The planes settle most shapes. One that crosses two or more may still pass outside an edge, and needs a closer look.
template <class Shape, class CloserLook>
static ContainmentType ShapeInFrustum(const Sides& sides, const Shape& shape, CloserLook overlaps) {
    int crossed = 0;
    for (const Plane& side : sides) {
        const PlaneIntersectionType where = side.Intersects(shape);
        if (where == PlaneIntersectionType::Front) return ContainmentType::Disjoint;
        crossed += where == PlaneIntersectionType::Intersecting;
    }
    if (crossed == 0) return ContainmentType::Contains;
    return crossed == 1 || overlaps() ? ContainmentType::Intersects : ContainmentType::Disjoint;
}

static bool BehindSides(const Sides& sides, Vector3 point, const Plane* ignored = nullptr) {
    return std::none_of(sides.begin(), sides.end(),
                        [&](const Plane& side) { return &side != ignored && side.DotCoordinate(point) > 1e-5f; });
}

ContainmentType BoundingFrustum::Contains(Vector3 point) const {
    return BehindSides(planes_, point) ? ContainmentType::Contains : ContainmentType::Disjoint;
}

ContainmentType BoundingFrustum::Contains(const BoundingBox& box) const {
    return ShapeInFrustum(planes_, box, [&] {
        return AnyEdgeInside(Vantage::Detail::CornersOf(box), planes_) ||
               AnyEdgeInside(corners_, Vantage::Detail::SidesOf(box));
    });
}

ContainmentType BoundingFrustum::Contains(const BoundingFrustum& frustum) const {
    if (frustum == *this) return ContainmentType::Contains;
    return ShapeInFrustum(planes_, frustum, [&] {
        return AnyEdgeInside(frustum.corners_, planes_) || AnyEdgeInside(corners_, frustum.planes_);
    });
}

ContainmentType BoundingFrustum::Contains(const BoundingSphere& sphere) const {
    const auto reachesFace = [&](const Plane& side) {
        const float distance = side.DotCoordinate(sphere.Center);
        return distance >= 0 && BehindSides(planes_, sphere.Center - side.Normal * distance, &side);
    };
    return ShapeInFrustum(planes_, sphere, [&] {
        return BehindSides(planes_, sphere.Center) || std::any_of(planes_.begin(), planes_.end(), reachesFace) ||
               AnyEdgeInside(corners_, sphere);
    });
}

std::string BoundingFrustum::ToString() const {
    const auto& [nearEnd, farEnd, left, right, top, bottom] = planes_;
    return Vantage::Detail::FieldsText({{"Near", nearEnd.ToString()},
                                        {"Far", farEnd.ToString()},
                                        {"Left", left.ToString()},
                                        {"Right", right.ToString()},
                                        {"Top", top.ToString()},
                                        {"Bottom", bottom.ToString()}});
}
}  // namespace Microsoft::Xna::Framework
