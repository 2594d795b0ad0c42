#pragma once
#include <functional>
#include <string>
#include <vector>

#include "Formats/Images/Image.hpp"
#include "Vantage/MapData.hpp"

namespace Vantage::Formats {
/// The most memory that a map's cells, pictures, objects and properties may take together.
constexpr std::size_t MaxMapBytes = std::size_t{1} << 30;
/// The most cells in one layer or chunk: 8192 by 8192.
constexpr std::int64_t MaxLayerCells = std::int64_t{1} << 26;
/// The highest tile id, counting through all of a map's tilesets.
constexpr std::uint32_t MaxTileId = 1 << 20;
/// How far from zero a position, a size or a factor may be.
constexpr float MaxMapNumber = 1e9f;
/// The pixels round each tile in a page, which repeat its edge so that filtering never reads a neighbour.
constexpr int TileBorder = 2;

/// Where a tile is in the pages.
struct TilePlace {
    std::size_t Page = 0;
    Xna::Rectangle Source;  ///< For a picture that repeats, a whole number of copies.
};

struct DecodedMap {
    MapData Data;
    std::vector<Image> Pages;       ///< Every tile's pixels, premultiplied.
    std::vector<TilePlace> Places;  ///< One for each of Data.Tiles.
};

/// Gives the bytes of another file, by a path relative to the map's folder, or throws.
using MapFileReader = std::function<std::vector<std::uint8_t>(const std::string& path)>;

/// Reads a Tiled map, as XML or JSON, or an LDtk project, with all the files that it names.
DecodedMap DecodeMap(Bytes bytes, const MapFileReader& readFile);
}  // namespace Vantage::Formats
