#include "Vantage/MapGrid.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "System/Text.hpp"
#include "Vantage/TileGrid.hpp"

namespace Vantage {
namespace {
// A staggered grid as lines (rows, or columns) of cells that interlock.
struct Stagger {
    explicit Stagger(const MapGrid& grid) : even(grid.StaggerEven) {
        const int across = grid.StaggerColumns ? grid.CellSize.X : grid.CellSize.Y;
        const int side =
            grid.Orientation == MapOrientation::Hexagonal ? std::max(0, std::min(grid.HexSide, across)) : 0;
        half = (grid.StaggerColumns ? grid.CellSize.Y : grid.CellSize.X) / 2;
        tip = (across - side) / 2;
        pitch = tip + side;
    }
    [[nodiscard]] double Start(int line, int place) const {
        return (2.0 * place + ((line % 2 == 0) == even ? 1 : 0)) * half;
    }

    bool even;
    int half;   // Half a cell, along its line.
    int tip;    // How far a cell reaches into the next line.
    int pitch;  // From one line to the next.
};

bool IsStaggered(const MapGrid& grid) {
    return grid.Orientation == MapOrientation::Staggered || grid.Orientation == MapOrientation::Hexagonal;
}

int FloorToCell(double value) {
    return static_cast<int>(std::clamp(std::floor(value), -2.0 * TileGrid::MaxCell, 2.0 * TileGrid::MaxCell));
}

// A point lies in one of two lines. The cell that holds it is the one that would have to grow least to reach it.
Xna::Point PlaceAndLine(const Stagger& stagger, double along, double across) {
    const double halfDepth = (stagger.pitch + stagger.tip) / 2.0;
    const auto candidate = [&](int line) {
        return Xna::Point(FloorToCell((along - stagger.Start(line, 0)) / (2.0 * stagger.half)), line);
    };
    const auto reach = [&](Xna::Point cell) {
        const double sideways = std::abs(along - stagger.Start(cell.Y, cell.X) - stagger.half) / stagger.half;
        return std::abs(across - static_cast<double>(cell.Y) * stagger.pitch - halfDepth) + stagger.tip * sideways;
    };
    const Xna::Point later = candidate(FloorToCell(across / stagger.pitch));
    const Xna::Point earlier = candidate(later.Y - 1);
    return reach(later) <= reach(earlier) ? later : earlier;
}

Xna::Point CellAt(const MapGrid& grid, double worldX, double worldY) {
    const double x = worldX - grid.Origin.X;
    const double y = worldY - grid.Origin.Y;
    if (!std::isfinite(x) || !std::isfinite(y)) {
        throw std::invalid_argument(Join("MapGrid: no cell holds (", x, ", ", y, "). Pass a finite point."));
    }
    const int least = IsStaggered(grid) ? 2 : 1;
    if (grid.CellSize.X < least || grid.CellSize.Y < least) {
        throw std::invalid_argument(Join("MapGrid: CellSize is ", grid.CellSize.X, "x", grid.CellSize.Y,
                                         ". Make it at least ", least, " each way."));
    }
    if (IsStaggered(grid)) {
        if (!grid.StaggerColumns) return PlaceAndLine(Stagger(grid), x, y);
        const Xna::Point found = PlaceAndLine(Stagger(grid), y, x);
        return {found.Y, found.X};
    }
    const double u = x / grid.CellSize.X;
    const double v = y / grid.CellSize.Y;
    if (grid.Orientation == MapOrientation::Isometric) return {FloorToCell(v + u - 0.5), FloorToCell(v - u + 0.5)};
    return {FloorToCell(u), FloorToCell(v)};
}
}  // namespace

Xna::Point MapGrid::getBoxSize() const {
    if (!IsStaggered(*this)) return CellSize;
    const Stagger stagger(*this);
    const int depth = stagger.pitch + stagger.tip;
    return StaggerColumns ? Xna::Point(depth, 2 * stagger.half) : Xna::Point(2 * stagger.half, depth);
}

void MapGrid::CellCorner(Xna::Point cell, double& x, double& y) const {
    const double column = cell.X;
    const double row = cell.Y;
    if (IsStaggered(*this)) {
        const Stagger stagger(*this);
        x = StaggerColumns ? column * stagger.pitch : stagger.Start(cell.Y, cell.X);
        y = StaggerColumns ? stagger.Start(cell.X, cell.Y) : row * stagger.pitch;
    } else if (Orientation == MapOrientation::Isometric) {
        x = (column - row) * CellSize.X / 2;
        y = (column + row) * CellSize.Y / 2;
    } else {
        x = column * CellSize.X;
        y = row * CellSize.Y;
    }
}

RectangleF MapGrid::CellBounds(Xna::Point cell) const {
    double x = 0;
    double y = 0;
    CellCorner(cell, x, y);
    const Xna::Point size = getBoxSize();
    return {static_cast<float>(x + Origin.X), static_cast<float>(y + Origin.Y), static_cast<float>(size.X),
            static_cast<float>(size.Y)};
}

Xna::Vector2 MapGrid::CellToWorld(Xna::Point cell) const {
    const RectangleF box = CellBounds(cell);
    return {box.X + box.Width / 2, box.Y + box.Height / 2};
}

Xna::Point MapGrid::WorldToCell(Xna::Vector2 world) const { return CellAt(*this, world.X, world.Y); }

Xna::Rectangle MapGrid::CellsIn(const RectangleF& world) const {
    Xna::Point low = CellAt(*this, world.X, world.Y);
    Xna::Point high = low;
    for (const double x : {double{world.X}, double{world.X} + world.Width}) {
        for (const double y : {double{world.Y}, double{world.Y} + world.Height}) {
            const Xna::Point cell = CellAt(*this, x, y);
            low = {std::min(low.X, cell.X), std::min(low.Y, cell.Y)};
            high = {std::max(high.X, cell.X), std::max(high.Y, cell.Y)};
        }
    }
    Xna::Rectangle cells(low.X, low.Y, high.X - low.X + 1, high.Y - low.Y + 1);
    if (IsStaggered(*this)) cells.Inflate(1, 1);  // Between its corners an edge also crosses the next line's tips.
    return cells;
}
}  // namespace Vantage
