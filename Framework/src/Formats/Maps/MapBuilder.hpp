#pragma once
#include <map>
#include <optional>

#include "Formats/Json.hpp"
#include "Formats/Maps/MapDecoder.hpp"
#include "Formats/Maps/TilePages.hpp"
#include "System/Files.hpp"

namespace Vantage::Formats {
/// What the readers of both editors' formats share: other files, tiles, properties and the limit on memory.
/// A file is known by its tidy path from the map's folder, and the map's own path is empty.
class MapBuilder {
public:
    explicit MapBuilder(const MapFileReader& readFile) : readFile_(readFile) {}

    MapData Map;

    /// Counts memory that is about to be used. Throws past MaxMapBytes.
    void Charge(std::size_t bytes);
    /// The same for an object, which templates and tiles can make larger than its share of the file.
    void Charge(const MapObject& object);

    /// Passes a file's bytes to `use`, and adds the file's name to any FormatError.
    void WithFile(const std::string& path, const std::function<void(Bytes)>& use);
    /// A picture, premultiplied and with its key colour cleared, which lasts as long as the builder.
    const Image& LoadPicture(const std::string& path, std::optional<Xna::Color> key = std::nullopt);

    /// The first id after all that have been used or set aside.
    [[nodiscard]] std::uint32_t NextId() const;
    /// Adds a tile whose id is above all before. The reference lasts until the next one.
    TileDefinition& AddTile(std::int64_t id, int tileset, const TilePicture& picture);
    /// Makes a layer show a picture.
    void SetImage(MapLayer& layer, const TilePicture& picture);
    /// Adds a layer, and returns its index.
    int AddLayer(MapLayer layer);

    void AddProperty(MapProperties& properties, const std::string& name, std::string_view value);
    /// Objects and arrays become several properties, and null none.
    void AddProperty(MapProperties& properties, const std::string& name, const Json& value);

    DecodedMap Finish();

private:
    const MapFileReader& readFile_;
    std::size_t used_ = 0;
    std::map<std::pair<std::string, std::uint32_t>, Image> images_;
    std::vector<TilePicture> pictures_;  // One for each of Map.Tiles.
};
}  // namespace Vantage::Formats
