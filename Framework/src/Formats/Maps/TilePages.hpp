#pragma once
#include <span>
#include <vector>

#include "Formats/Maps/MapDecoder.hpp"

namespace Vantage::Formats {
/// The part of a sheet that is a tile.
struct TilePicture {
    const Image* Sheet = nullptr;
    Xna::Rectangle Source;
    bool RepeatX = false;
    bool RepeatY = false;

    /// Its size in a page. A small picture that repeats is stored several times over, so that few sprites fill a view.
    [[nodiscard]] Xna::Point Size() const;
};

/// Finds each tile a place, with room for its border. The pages get their sizes, but no pixels yet.
std::vector<TilePlace> ArrangeTiles(std::span<const TilePicture> tiles, std::vector<Image>& pages);
void CopyTiles(std::span<const TilePicture> tiles, std::span<const TilePlace> places, std::span<Image> pages);
}  // namespace Vantage::Formats
