#include "Math/Hexahedron.hpp"

#include <algorithm>

#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
Corners CornersOf(const Xna::BoundingBox& box) {
    const auto& [min, max] = box;
    return {{{min.X, max.Y, max.Z},
             max,
             {max.X, min.Y, max.Z},
             {min.X, min.Y, max.Z},
             {min.X, max.Y, min.Z},
             {max.X, max.Y, min.Z},
             {max.X, min.Y, min.Z},
             min}};
}

Sides SidesOf(const Xna::BoundingBox& box) {
    const auto& [min, max] = box;
    return {{{-1, 0, 0, min.X},
             {1, 0, 0, -max.X},
             {0, -1, 0, min.Y},
             {0, 1, 0, -max.Y},
             {0, 0, -1, min.Z},
             {0, 0, 1, -max.Z}}};
}

void CopyCorners(const char* call, const Corners& corners, std::vector<Xna::Vector3>& destination) {
    if (destination.size() < corners.size()) {
        throw System::ArgumentOutOfRangeException(
            Join(call, ": the vector has ", destination.size(), " elements. Resize it to CornerCount first."));
    }
    std::copy(corners.begin(), corners.end(), destination.begin());
}

std::optional<float> FirstInside(const Sides& sides, const Xna::Ray& ray, float reach) {
    float enter = 0, leave = reach;
    for (const Xna::Plane& side : sides) {
        const float outside = side.DotCoordinate(ray.Position);
        const float outwards = side.DotNormal(ray.Direction);
        if (outwards < 0) {
            enter = std::max(enter, -outside / outwards);
        } else if (outside > 0) {
            return std::nullopt;
        } else if (outwards > 0) {
            leave = std::min(leave, -outside / outwards);
        }
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

// Each edge is a ray that ends after one length of its direction.
template <class Test>
static bool AnyEdge(const Corners& corners, Test test) {
    const auto edge = [&](std::size_t from, std::size_t to) {
        return test(Xna::Ray(corners[from], corners[to] - corners[from]));
    };
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t next = (i + 1) % 4;
        if (edge(i, next) || edge(i + 4, next + 4) || edge(i, i + 4)) return true;
    }
    return false;
}

bool AnyEdgeInside(const Corners& corners, const Sides& sides) {
    return AnyEdge(corners, [&](const Xna::Ray& edge) { return FirstInside(sides, edge, 1).has_value(); });
}

bool AnyEdgeInside(const Corners& corners, const Xna::BoundingSphere& sphere) {
    return AnyEdge(corners, [&](const Xna::Ray& edge) {
        const Xna::Vector3 toCenter = sphere.Center - edge.Position;
        const float along = Xna::Vector3::Dot(toCenter, edge.Direction) / edge.Direction.LengthSquared();
        return Xna::Vector3::Distance(toCenter, edge.Direction * std::clamp(along, 0.0f, 1.0f)) <= sphere.Radius;
    });
}
}  // namespace Vantage::Detail
