#include "Vantage/TileGrid.hpp"

#include <stdexcept>

#include "System/Text.hpp"

namespace Vantage {
Tile TileGrid::Get(Xna::Point cell) const {
    const auto chunk = chunks_.find(KeyOf(cell));
    return chunk == chunks_.end() ? Tile() : chunk->second[IndexOf(cell)];
}

void TileGrid::SetRow(Xna::Point first, std::span<const Tile> tiles) {
    Store(first, tiles);
    if (stack_.empty()) return;
    const Xna::Rectangle row(first.X, first.Y, static_cast<int>(tiles.size()), 1);
    Unstack(row);
    ForEach(row, [&](Xna::Point cell, Tile tile) { Push({cell, {}, tile}); });
}

void TileGrid::Stack(const StackedTile& tile) {
    if (tile.Value.IsEmpty()) return;
    if (stack_.empty()) ForEach(bounds_, [&](Xna::Point cell, Tile old) { Push({cell, {}, old}); });
    Store(tile.Cell, {&tile.Value, 1});
    Push(tile);
}

void TileGrid::Push(const StackedTile& tile) {
    stack_.push_back(tile);
    stackPlaces_[KeyOf(tile.Cell)].push_back(stack_.size() - 1);
}

void TileGrid::Unstack(const Xna::Rectangle& cells) {
    std::vector<std::size_t> gone;
    ForEachStacked(cells, [&](std::size_t place) { gone.push_back(place); });
    if (gone.empty()) return;
    std::sort(gone.begin(), gone.end());
    for (auto& [key, places] : stackPlaces_) {
        std::erase_if(places, [&](std::size_t place) { return std::binary_search(gone.begin(), gone.end(), place); });
        for (std::size_t& place : places)
            place -= static_cast<std::size_t>(std::lower_bound(gone.begin(), gone.end(), place) - gone.begin());
    }
    std::erase_if(stack_, [&](const StackedTile& old) { return cells.Contains(old.Cell); });
}

std::pair<int, int> TileGrid::Clip(int start, int length) {
    const auto clip = [](std::int64_t edge) {
        return static_cast<int>(std::clamp<std::int64_t>(edge, -MaxCell, MaxCell + 1));
    };
    return {clip(start), clip(std::int64_t{start} + length)};
}

void TileGrid::Store(Xna::Point first, std::span<const Tile> tiles) {
    if (first.X < -MaxCell || first.X + std::ssize(tiles) - 1 > MaxCell || first.Y < -MaxCell || first.Y > MaxCell) {
        throw std::out_of_range(Join("TileGrid::Set: cell (", first.X, ", ", first.Y, ") is too far out. Keep within ",
                                     MaxCell, " cells of (0, 0)."));
    }
    const auto filled = [](Tile tile) { return !tile.IsEmpty(); };
    while (!tiles.empty()) {
        const auto room = static_cast<std::size_t>(Side - (first.X & (Side - 1)));
        const auto run = tiles.first(std::min(room, tiles.size()));
        const auto start = std::find_if(run.begin(), run.end(), filled);
        if (start != run.end()) {
            const auto end = std::find_if(run.rbegin(), run.rend(), filled).base();
            const Xna::Rectangle used(first.X + static_cast<int>(start - run.begin()), first.Y,
                                      static_cast<int>(end - start), 1);
            bounds_ = chunks_.empty() ? used : Xna::Rectangle::Union(bounds_, used);
        }
        if (start != run.end() || chunks_.contains(KeyOf(first))) {
            std::copy(run.begin(), run.end(), &chunks_[KeyOf(first)][IndexOf(first)]);
        }
        first.X += static_cast<int>(run.size());
        tiles = tiles.subspan(run.size());
    }
}
}  // namespace Vantage
