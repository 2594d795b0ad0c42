#include <cmath>
#include <map>

#include "Support/Catch.hpp"
#include "System/Random.hpp"
#include "Vantage/MapData.hpp"

namespace GridTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;

TEST_CASE("A tile grid agrees with a plain table of cells", "[TileGrid]") {
    System::Random random(1);
    TileGrid grid;
    std::map<std::pair<int, int>, Tile> table;
    for (int count = 0; count < 3000; ++count) {
        const Point cell(random.Next(-70, 70), random.Next(-70, 70));
        grid.Set(cell, table[{cell.Y, cell.X}] = Tile(static_cast<std::uint32_t>(random.Next(3))));
    }
    for (int count = 0; count < 30; ++count) {
        const Rectangle box(random.Next(-90, 70), random.Next(-90, 70), random.Next(90), random.Next(90));
        std::vector<std::pair<Point, Tile>> expected;
        for (const auto& [key, tile] : table) {
            if (!tile.IsEmpty() && box.Contains(key.second, key.first))
                expected.emplace_back(Point(key.second, key.first), tile);
        }
        std::vector<std::pair<Point, Tile>> visited;
        grid.ForEach(box, [&](Point cell, Tile) { visited.emplace_back(cell, grid.Get(cell)); });
        CHECK(visited == expected);
    }
}

TEST_CASE("Cells far apart take little memory, and cells too far are refused", "[TileGrid]") {
    TileGrid grid;
    grid.Set({-TileGrid::MaxCell, -TileGrid::MaxCell}, Tile(1));
    grid.Set({TileGrid::MaxCell, TileGrid::MaxCell}, Tile(2));
    int count = 0;
    grid.ForEach(grid.getBounds(), [&](Point, Tile) { ++count; });
    CHECK(count == 2);
    CHECK(grid.getMemory() == 2048);
    CHECK(grid.Get({INT32_MAX, INT32_MIN}).IsEmpty());
    CHECK_THROWS_AS(grid.Set({INT32_MAX, 0}, Tile(1)), std::out_of_range);
}

TEST_CASE("Setting a cell replaces its whole stack", "[TileGrid]") {
    TileGrid grid;
    grid.Set({5, 5}, Tile(1));
    grid.Stack({{0, 0}, {}, Tile(2)});
    grid.Stack({{0, 0}, {}, Tile(3)});
    CHECK(grid.Get({0, 0}) == Tile(3));
    CHECK(grid.getStack().size() == 3);
    grid.Set({0, 0}, Tile(4));
    REQUIRE(grid.getStack().size() == 2);
    CHECK(grid.getStack()[1].Value == Tile(4));
}

TEST_CASE("Cells lie where Tiled puts them", "[MapGrid]") {
    CHECK(MapGrid{MapOrientation::Orthogonal, {16, 8}, {1, 2}}.CellToWorld({-1, 2}) == Vector2(-7, 22));
    CHECK(MapGrid{MapOrientation::Orthogonal, {16, 16}, {}}.WorldToCell({-0.5f, 16}) == Point(-1, 1));
    CHECK(MapGrid{MapOrientation::Isometric, {64, 32}, {}}.CellBounds({3, 1}) == RectangleF(64, 64, 64, 32));
    CHECK(MapGrid{MapOrientation::Staggered, {64, 32}, {}}.CellBounds({1, -1}) == RectangleF(96, -16, 64, 32));
    CHECK(MapGrid{MapOrientation::Hexagonal, {60, 60}, {}, 30, true, true}.CellBounds({2, 1}) ==
          RectangleF(90, 90, 60, 60));
    CHECK_THROWS_AS(MapGrid().WorldToCell({NAN, 0}), std::invalid_argument);
    CHECK_THROWS_AS((MapGrid{MapOrientation::Hexagonal, {0, 0}, {}}.WorldToCell({})), std::invalid_argument);
}

TEST_CASE("A point belongs to the cell whose shape holds it, in every orientation", "[MapGrid]") {
    const auto orientation = static_cast<MapOrientation>(GENERATE(0, 1, 2, 3));
    const bool columns = GENERATE(false, true);
    const MapGrid grid{orientation, {40, 28}, {3, -5}, 12, columns, GENERATE(false, true)};
    System::Random random(2);
    const auto between = [&](float half) { return static_cast<float>(random.NextDouble() * 2 - 1) * half * 0.99f; };
    int wrong = 0;
    for (int count = 0; count < 2000; ++count) {
        const Point cell(random.Next(-50, 50), random.Next(-50, 50));
        const Vector2 offset(between(20), between(14));
        const Vector2 far(std::abs(offset.X), std::abs(offset.Y));
        const float side = orientation == MapOrientation::Hexagonal ? 6 : 0;
        const float reach =
            columns ? (far.X - side) / (20 - side) + far.Y / 14 : far.X / 20 + (far.Y - side) / (14 - side);
        if (orientation != MapOrientation::Orthogonal && reach > 0.99f) continue;
        const Vector2 point = grid.CellToWorld(cell) + offset;
        wrong += grid.WorldToCell(point) != cell;
        wrong += !grid.CellsIn({point.X - 90 - between(90), point.Y, 181, 1}).Contains(cell);
    }
    CHECK(wrong == 0);
}
}  // namespace GridTests
