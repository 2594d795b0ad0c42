#pragma once
#include "Graphics/Float4.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteEffects.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"

// Rectangles, and pairs of points, as four lanes.
namespace Vantage::Detail {
inline Float4 Twice(Vector2 point) { return Twice<Vector2>(point); }

/// Volatile keeps the four reads apart. A caller has often just written the fields one by one, and a single wide read
/// would stall until they reached the cache, which triples the cost of a sprite.
inline Float4 ToFloats(const volatile Rectangle& area) { return ToFloats(area.X, area.Y, area.Width, area.Height); }

/// From x, y, width, height to left, top, right, bottom.
inline Float4 Edges(Float4 area) { return area + Shuffle<4, 5, 0, 1>(area, Float4{}); }

/// Swaps the edges that the effects name, without a branch to mispredict.
inline Float4 Flipped(Float4 edges, SpriteEffects effects) {
    static constexpr Float4 Swaps[] = {{0, 0, 0, 0}, {1, 0, 1, 0}, {0, 1, 0, 1}, {1, 1, 1, 1}};
    const auto flips = Bits(effects) & 3;
    return edges * Swaps[3 - flips] + Shuffle<2, 3, 0, 1>(edges) * Swaps[flips];
}

/// A 2D transform that moves two points at once.
struct Affine {
    Float4 Straight;  // M11, M22, twice.
    Float4 Crossed;   // M21, M12, twice.
    Float4 Shift;

    [[nodiscard]] Float4 operator()(Float4 points) const {
        return points * Straight + Shuffle<1, 0, 3, 2>(points) * Crossed + Shift;
    }
};
}  // namespace Vantage::Detail
