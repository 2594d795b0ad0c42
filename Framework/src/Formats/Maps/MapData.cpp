#include "Vantage/MapData.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace Vantage {
RectangleF MapObject::getBounds() const {
    const Xna::Vector2 start = -Pivot * Size;
    const std::array box{start, start + Xna::Vector2(Size.X, 0), start + Size, start + Xna::Vector2(0, Size.Y)};
    const std::span<const Xna::Vector2> outline = Points.empty() ? std::span<const Xna::Vector2>(box) : Points;
    const Xna::Vector2 right(std::cos(Rotation), std::sin(Rotation));
    const auto turn = [&](Xna::Vector2 point) { return right * point.X + Xna::Vector2(-right.Y, right.X) * point.Y; };
    Xna::Vector2 low = turn(outline.front());
    Xna::Vector2 high = low;
    for (const Xna::Vector2 point : outline) {
        low = Xna::Vector2::Min(low, turn(point));
        high = Xna::Vector2::Max(high, turn(point));
    }
    return {Position.X + low.X, Position.Y + low.Y, high.X - low.X, high.Y - low.Y};
}

int MapLayer::GetValue(Xna::Point cell) const {
    if (cell.X < 0 || cell.Y < 0 || cell.X >= Size.X) return 0;
    const auto index = static_cast<std::size_t>(std::int64_t{cell.Y} * Size.X + cell.X);
    return index < Values.size() ? Values[index] : 0;
}

const TileDefinition* MapData::FindTile(Tile tile) const {
    const auto found = std::partition_point(Tiles.begin(), Tiles.end(),
                                            [&](const TileDefinition& other) { return other.Id < tile.getId(); });
    return found != Tiles.end() && found->Id == tile.getId() ? &*found : nullptr;
}
}  // namespace Vantage
