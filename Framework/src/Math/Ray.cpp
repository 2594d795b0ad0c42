#include "Microsoft/Xna/Framework/Ray.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "Math/Fields.hpp"
#include "Math/Hexahedron.hpp"
#include "Microsoft/Xna/Framework/BoundingFrustum.hpp"

namespace Microsoft::Xna::Framework {
std::optional<float> Ray::Intersects(const BoundingBox& box) const {
    float enter = 0, leave = std::numeric_limits<float>::max();
    for (const auto axis : {&Vector3::X, &Vector3::Y, &Vector3::Z}) {
        const float toMin = box.Min.*axis - Position.*axis, toMax = box.Max.*axis - Position.*axis;
        const float speed = Direction.*axis;
        if (speed == 0) {
            if (toMin > 0 || toMax < 0) return std::nullopt;
        } else {
            enter = std::max(enter, (speed > 0 ? toMin : toMax) / speed);
            leave = std::min(leave, (speed > 0 ? toMax : toMin) / speed);
        }
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

std::optional<float> Ray::Intersects(const BoundingFrustum& frustum) const {
    return Vantage::Detail::FirstInside(frustum.planes_, *this, std::numeric_limits<float>::max());
}

std::optional<float> Ray::Intersects(const BoundingSphere& sphere) const {
    const Vector3 toCenter = sphere.Center - Position;
    const float radiusSquared = sphere.Radius * sphere.Radius;
    if (toCenter.LengthSquared() <= radiusSquared) return 0.0f;
    const float nearest = Vector3::Dot(toCenter, Direction);
    // Measured across the ray: Pythagoras would lose a small, distant sphere in the rounding of two large squares.
    const float missSquared = (toCenter - Direction * nearest).LengthSquared();
    if (nearest < 0 || missSquared > radiusSquared) return std::nullopt;
    return nearest - std::sqrt(radiusSquared - missSquared);
}

std::optional<float> Ray::Intersects(const Plane& plane) const {
    constexpr float tolerance = 1e-5f;
    const float approach = plane.DotNormal(Direction);
    if (std::abs(approach) < tolerance) return std::nullopt;
    const float distance = -plane.DotCoordinate(Position) / approach;
    if (distance < -tolerance) return std::nullopt;
    return std::max(0.0f, distance);
}

int Ray::GetHashCode() const { return Vantage::Detail::FieldsHash(Position, Direction); }

std::string Ray::ToString() const {
    return Vantage::Detail::FieldsText({{"Position", Position.ToString()}, {"Direction", Direction.ToString()}});
}
}  // namespace Microsoft::Xna::Framework
