#pragma once
#include <map>

#include "Formats/Maps/TiledNode.hpp"

namespace Vantage::Formats {
/// Reads a Tiled map's tilesets and objects. They go together because tiles hold objects, and objects' templates name
/// tilesets. That cannot go round in a circle: a template of a tile's shape is read without its tileset.
class TiledAssets {
public:
    /// Reads the map's own tilesets.
    TiledAssets(const TiledNode& map, MapBuilder& builder);

    /// By id, whether the map's own tilesets have it. Id 0 counts.
    [[nodiscard]] const std::vector<bool>& KnownIds() const { return known_; }
    /// An object of the map, in Tiled's coordinates.
    MapObject ReadObject(const TiledNode& node);

private:
    void AddTileset(const TiledNode& reference, const std::string& file, std::uint32_t firstId, std::uint32_t endId);
    void ReadTileset(const TiledNode& node, const std::string& file, std::uint32_t firstId, std::uint32_t endId);
    void CutSheet(const TiledNode& node, const Image& sheet, std::uint32_t endId);
    void CollectTiles(const TiledNode& node, const std::string& file, std::uint32_t endId);
    void DescribeTile(const TiledNode& node, const std::string& file, std::uint32_t endId);

    MapObject ReadWithTemplate(const TiledNode& node, const std::string& file, bool withTiles);
    Tile ReadTemplateTile(const TiledNode& root, const std::string& file);
    void Override(MapObject& object, const TiledNode& node);

    MapBuilder& builder_;
    Xna::Vector2 usualPivot_;
    std::vector<bool> known_;
    std::vector<std::optional<Xna::Vector2>> pivots_;  // Each tileset's object alignment.
    std::map<std::string, std::uint32_t> firstIds_;    // Of the tileset files read so far.
    std::map<std::pair<std::string, bool>, MapObject> templates_;
};
}  // namespace Vantage::Formats
