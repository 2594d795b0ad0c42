#include "Formats/Maps/MapBuilder.hpp"

#include <algorithm>
#include <cmath>

namespace Vantage::Formats {
namespace {
std::size_t PropertyBytes(std::string_view name, std::string_view value) {
    return sizeof(MapProperties::Values::value_type) + 4 * sizeof(void*) + name.size() + value.size();
}
}  // namespace

void MapBuilder::Charge(std::size_t bytes) {
    if (bytes > MaxMapBytes - used_) {
        throw FormatError("the map would take more than the limit of ", MaxMapBytes >> 20,
                          " MiB; split it into several");
    }
    used_ += bytes;
}

void MapBuilder::Charge(const MapObject& object) {
    Charge(sizeof object + object.Name.size() + object.Type.size() + object.Text.size() +
           object.Points.size() * sizeof(Xna::Vector2));
    for (const auto& [name, value] : object.Properties.getValues()) Charge(PropertyBytes(name, value));
}

void MapBuilder::WithFile(const std::string& path, const std::function<void(Bytes)>& use) {
    const std::vector<std::uint8_t> bytes = readFile_(path);
    Charge(bytes.size());  // Bounds the time spent on a map that names one file over and over.
    WithinFile(path, [&] { use(bytes); });
}

const Image& MapBuilder::LoadPicture(const std::string& path, std::optional<Xna::Color> key) {
    const auto [entry, fresh] = images_.try_emplace({path, key ? key->getPackedValueProperty() : 0});
    Image& image = entry->second;
    if (!fresh) return image;
    WithFile(path, [&](Bytes bytes) { image = DecodeImage(bytes); });
    Charge(image.Pixels.size() * sizeof(Xna::Color));
    if (key) ApplyColorKey(image, *key);
    Premultiply(image);
    return image;
}

std::uint32_t MapBuilder::NextId() const {
    return std::max(Map.Tiles.empty() ? 0 : Map.Tiles.back().Id,
                    Map.Tilesets.empty() ? 0 : Map.Tilesets.back().FirstId) +
           1;
}

TileDefinition& MapBuilder::AddTile(std::int64_t id, int tileset, const TilePicture& picture) {
    if (id > MaxTileId) throw FormatError("tile ids go past the limit of ", MaxTileId);
    const Xna::Rectangle& source = picture.Source;
    if (source.X < 0 || source.Y < 0 || source.Width < 1 || source.Height < 1 ||
        source.Width > picture.Sheet->Width - source.X || source.Height > picture.Sheet->Height - source.Y) {
        throw FormatError("a tile's rectangle ", source.ToString(), " is not within its ", picture.Sheet->Width, "x",
                          picture.Sheet->Height, " image");
    }
    Charge(sizeof(TileDefinition) + sizeof picture);
    pictures_.push_back(picture);
    TileDefinition& tile = Map.Tiles.emplace_back();
    tile.Id = static_cast<std::uint32_t>(id);
    tile.TilesetIndex = tileset;
    tile.Size = {source.Width, source.Height};
    return tile;
}

void MapBuilder::SetImage(MapLayer& layer, const TilePicture& picture) {
    const TileDefinition& tile = AddTile(NextId(), -1, picture);
    layer.Image.Shape = MapShape::Tile;
    layer.Image.Picture = Tile(tile.Id);
    layer.Image.Position = layer.Grid.Origin;
    layer.Image.Size = {static_cast<float>(tile.Size.X), static_cast<float>(tile.Size.Y)};
}

int MapBuilder::AddLayer(MapLayer layer) {
    Charge(sizeof layer);
    Map.Layers.push_back(std::move(layer));
    return static_cast<int>(Map.Layers.size()) - 1;
}

void MapBuilder::AddProperty(MapProperties& properties, const std::string& name, std::string_view value) {
    Charge(PropertyBytes(name, value));
    properties.Set(name, std::string(value));
}

void MapBuilder::AddProperty(MapProperties& properties, const std::string& name, const Json& value) {
    Charge(name.size());
    if (value.Is(Json::Kind::Object)) {
        for (const JsonMember& member : value.Members())
            AddProperty(properties, Join(name, '.', member.Key), member.Value);
    } else if (value.Is(Json::Kind::Array)) {
        AddProperty(properties, name, Join(value.Items().size()));
        int index = 0;
        for (const Json& item : value.Items()) AddProperty(properties, Join(name, '.', index++), item);
    } else if (value.Is(Json::Kind::Number)) {
        const auto number = value.As<double>();
        const bool whole = number == std::trunc(number) && std::abs(number) < 1e18;
        AddProperty(properties, name, whole ? Join(static_cast<std::int64_t>(number)) : Join(number));
    } else if (value.Is(Json::Kind::Bool)) {
        AddProperty(properties, name, value.As<bool>() ? "true" : "false");
    } else if (value) {
        AddProperty(properties, name, value.Text());
    }
}

DecodedMap MapBuilder::Finish() {
    DecodedMap result{std::move(Map), {}, {}};
    result.Places = ArrangeTiles(pictures_, result.Pages);
    for (const Image& page : result.Pages) Charge(CheckedArea(page.Width, page.Height) * sizeof(Xna::Color));
    CopyTiles(pictures_, result.Places, result.Pages);
    return result;
}
}  // namespace Vantage::Formats
