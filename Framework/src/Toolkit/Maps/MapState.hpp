#pragma once
#include <cstdint>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Vantage/MapData.hpp"

namespace Vantage::Detail {
/// Where a tile's pixels are.
struct TileSprite {
    const Xna::Graphics::Texture2D* Page = nullptr;
    Xna::Rectangle Source;
    const Tileset* Set = nullptr;  ///< Null for an image layer's picture.
};

/// A tile that waits for its turn to be drawn.
struct QueuedTile {
    double Row;
    double Column;
    Xna::Point Cell;
    Tile Value;
};

/// What the copies of a TileMap share.
struct MapState {
    MapData Data;
    std::vector<Xna::Graphics::Texture2D> Pages;
    std::vector<TileSprite> Sprites;       ///< One for each of Data.Tiles.
    std::vector<const TileSprite*> Shown;  ///< By id: the sprite of the present frame, or null.
    std::vector<const TileDefinition*> Animated;
    float Reach = 0;  ///< No tile is drawn further than this outside its cell.
    std::int64_t Ticks = 0;
    std::vector<MapData> Retired;  ///< What each reload replaced, less its cells, since a game may still refer to it.

    // What is in view of the layer being drawn. These are kept between frames for their memory.
    std::vector<QueuedTile> Queue;
    std::vector<std::size_t> Places;  ///< In its stack, or its list of objects.

    [[nodiscard]] const TileSprite* SpriteOf(Tile tile) const {
        return tile.getId() < Shown.size() ? Shown[tile.getId()] : nullptr;
    }
};
}  // namespace Vantage::Detail
