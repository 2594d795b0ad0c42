#pragma once
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// The shape of a map's cells.
enum class MapOrientation {
    Orthogonal,  ///< Rectangles.
    Isometric,   ///< Diamonds, with x running down to the right and y down to the left.
    Staggered,   ///< Diamonds, with every other row or column shifted by half a cell.
    Hexagonal,   ///< Hexagons, shifted in the same way.
};

/// Where a layer's cells lie in the world. A world unit is a pixel of the art.
struct MapGrid {
    MapOrientation Orientation = MapOrientation::Orthogonal;  ///< The shape of a cell.
    Xna::Point CellSize{1, 1};                                ///< The size of the box round a cell.
    Xna::Vector2 Origin;          ///< The top left of the box of cell (0, 0), before any stagger.
    int HexSide = 0;              ///< The length of a hexagon's two sides that lie along an axis.
    bool StaggerColumns = false;  ///< Columns are shifted down, rather than rows to the right.
    bool StaggerEven = false;     ///< The even ones are shifted, rather than the odd.

    /// The middle of a cell.
    [[nodiscard]] Xna::Vector2 CellToWorld(Xna::Point cell) const;
    /// The cell whose shape holds a point. Throws std::invalid_argument for NaN, infinity or cells with no size.
    [[nodiscard]] Xna::Point WorldToCell(Xna::Vector2 world) const;
    /// The box round a cell.
    [[nodiscard]] RectangleF CellBounds(Xna::Point cell) const;
    /// A box of cells that includes all that a region touches. Throws as WorldToCell does.
    [[nodiscard]] Xna::Rectangle CellsIn(const RectangleF& world) const;
    /// The top left of a cell's box relative to the origin, which stays exact where a float would round.
    void CellCorner(Xna::Point cell, double& x, double& y) const;
    /// CellSize, less the odd unit that a staggered or hexagonal cell cannot use.
    [[nodiscard]] Xna::Point getBoxSize() const;
};
}  // namespace Vantage
