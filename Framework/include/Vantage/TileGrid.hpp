#pragma once
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Vantage/Tile.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// One of the tiles of an LDtk layer, where tiles may share a cell or stand off the grid.
struct StackedTile {
    Xna::Point Cell;    ///< The cell that holds most of it.
    Xna::Point Shift;   ///< From the cell's top left to the tile's, in world units.
    Tile Value;         ///< What is drawn.
    float Opacity = 1;  ///< From 0 to 1.
};

/// The tiles of a layer, by cell. It has no edges, cells may be negative, and empty regions take no memory.
class TileGrid {
public:
    /// No cell is further than this from (0, 0) on either axis.
    static constexpr int MaxCell = 1 << 24;

    /// The tile in a cell, or the topmost of a stack. Empty wherever nothing was put.
    [[nodiscard]] Tile Get(Xna::Point cell) const;
    /// Replaces all that a cell holds; Tile() erases it. Throws std::out_of_range beyond MaxCell.
    void Set(Xna::Point cell, Tile tile) { SetRow(cell, {&tile, 1}); }
    /// Replaces cells from `first` rightwards, faster than one by one. Throws std::out_of_range beyond MaxCell.
    void SetRow(Xna::Point first, std::span<const Tile> tiles);
    /// Puts a tile on top of all the others. From then on the layer is drawn from getStack().
    void Stack(const StackedTile& tile);
    /// Every tile of a layer that stacks them, lowest first; otherwise empty.
    [[nodiscard]] std::span<const StackedTile> getStack() const { return stack_; }
    /// A box of cells round every tile that was ever put here.
    [[nodiscard]] Xna::Rectangle getBounds() const { return bounds_; }
    /// Roughly the bytes of memory in use.
    [[nodiscard]] std::size_t getMemory() const {
        return chunks_.size() * sizeof(Chunk) + stack_.size() * (sizeof(StackedTile) + sizeof(std::size_t));
    }

    /// Calls `visit(Point cell, Tile tile)` for each cell of a box that is not empty, row by row from the top left.
    template <class Visit>
    void ForEach(const Xna::Rectangle& cells, Visit visit) const {
        const auto [left, right] = Clip(cells.X, cells.Width);
        const auto [top, bottom] = Clip(cells.Y, cells.Height);
        auto first = chunks_.lower_bound(KeyOf({left, top}));
        while (left < right && first != chunks_.end() && first->first.first < bottom) {
            const int band = first->first.first;
            first = chunks_.lower_bound(KeyOf({left, band}));
            const auto last = chunks_.lower_bound({band, right});
            for (int y = std::max(top, band); y < std::min(bottom, band + Side); ++y) {
                for (auto chunk = first; chunk != last; ++chunk) {
                    const int start = chunk->first.second;
                    for (int x = std::max(left, start); x < std::min(right, start + Side); ++x) {
                        const Tile tile = chunk->second[IndexOf({x, y})];
                        if (!tile.IsEmpty()) visit(Xna::Point(x, y), tile);
                    }
                }
            }
            first = chunks_.lower_bound({band + Side, -MaxCell});
        }
    }

    /// Calls `visit(std::size_t place)`, in no order, with the place in getStack() of each tile in a box of cells.
    template <class Visit>
    void ForEachStacked(const Xna::Rectangle& cells, Visit visit) const {
        const auto [left, right] = Clip(cells.X, cells.Width);
        const auto [top, bottom] = Clip(cells.Y, cells.Height);
        auto chunk = stackPlaces_.lower_bound(KeyOf({left, top}));
        while (chunk != stackPlaces_.end() && chunk->first.first < bottom) {
            const int band = chunk->first.first;
            chunk = stackPlaces_.lower_bound(KeyOf({left, band}));
            for (; chunk != stackPlaces_.end() && chunk->first < Key(band, right); ++chunk) {
                for (const std::size_t place : chunk->second) {
                    const Xna::Point cell = stack_[place].Cell;
                    if (cell.X >= left && cell.X < right && cell.Y >= top && cell.Y < bottom) visit(place);
                }
            }
            chunk = stackPlaces_.lower_bound({band + Side, -MaxCell});
        }
    }

private:
    static constexpr int Side = 16;
    using Chunk = std::array<Tile, std::size_t{Side} * Side>;
    using Key = std::pair<int, int>;  // A chunk's top row and left column, so that chunks sort in reading order.

    static Key KeyOf(Xna::Point cell) { return {cell.Y & -Side, cell.X & -Side}; }
    static std::size_t IndexOf(Xna::Point cell) {
        const int index = (cell.Y & (Side - 1)) * Side + (cell.X & (Side - 1));
        return static_cast<std::size_t>(index);
    }
    static std::pair<int, int> Clip(int start, int length);
    void Store(Xna::Point first, std::span<const Tile> tiles);
    void Push(const StackedTile& tile);
    void Unstack(const Xna::Rectangle& cells);

    std::map<Key, Chunk> chunks_;
    std::vector<StackedTile> stack_;
    std::map<Key, std::vector<std::size_t>> stackPlaces_;
    Xna::Rectangle bounds_;
};
}  // namespace Vantage
