#include <algorithm>

#include "Formats/Maps/TiledAssets.hpp"

namespace Vantage::Formats {
namespace {
constexpr int LastTileId = MaxTileId;

std::vector<TiledNode> SortedBy(std::vector<TiledNode> nodes, const char* name) {
    std::stable_sort(nodes.begin(), nodes.end(), [name](const TiledNode& a, const TiledNode& b) {
        return a.Whole(name, 0, LastTileId) < b.Whole(name, 0, LastTileId);
    });
    return nodes;
}

std::uint32_t IdIn(const TiledNode& node, const char* name, const Tileset& tileset) {
    return tileset.FirstId + static_cast<std::uint32_t>(node.Whole(name, 0, LastTileId));
}

std::optional<Xna::Vector2> ReadObjectAlignment(const TiledNode& node) {
    const int place = node.Choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                                      "right", "bottomleft", "bottom", "bottomright"}) -
                      1;
    if (place < 0) return std::nullopt;
    const int row = place / 3;
    return Xna::Vector2(static_cast<float>(place % 3), static_cast<float>(row)) / 2;
}
}  // namespace

TiledAssets::TiledAssets(const TiledNode& map, MapBuilder& builder)
    : builder_(builder), usualPivot_(map.Text("orientation") == "isometric" ? 0.5f : 0, 1) {
    const std::vector<TiledNode> tilesets = SortedBy(map.List("tileset", "tilesets"), "firstgid");
    const auto firstIdOf = [&](std::size_t index) {
        return index < tilesets.size() ? static_cast<std::uint32_t>(tilesets[index].Whole("firstgid", 1, LastTileId))
                                       : UINT32_MAX;
    };
    // An image that has grown since the map was saved must not take ids from the next tileset.
    for (std::size_t index = 0; index < tilesets.size(); ++index)
        AddTileset(tilesets[index], {}, firstIdOf(index), firstIdOf(index + 1));

    known_.resize(builder.NextId());
    known_[0] = true;
    for (const TileDefinition& tile : builder.Map.Tiles) known_[tile.Id] = true;
}

void TiledAssets::AddTileset(const TiledNode& reference, const std::string& file, std::uint32_t firstId,
                             std::uint32_t endId) {
    if (!reference.Has("source")) return ReadTileset(reference, file, firstId, endId);
    const std::string path = ResolveReference(file, reference.Text("source"));
    firstIds_.emplace(path, firstId);
    builder_.WithFile(path, [&](Bytes bytes) {
        const TiledDocument document(bytes);
        const TiledNode root = document.Root();
        if (root.Has("source") || root.Has("orientation") || !root.Has("tilewidth"))
            throw FormatError("the file is not a tileset");
        ReadTileset(root, path, firstId, endId);
    });
}

void TiledAssets::ReadTileset(const TiledNode& node, const std::string& file, std::uint32_t firstId,
                              std::uint32_t endId) {
    Tileset& tileset = builder_.Map.Tilesets.emplace_back();
    tileset.Name = node.Text("name");
    tileset.FirstId = firstId;
    const TiledNode offset = node.Child("tileoffset");
    tileset.Offset = {offset.Whole("x", -MaxImageSide, MaxImageSide), offset.Whole("y", -MaxImageSide, MaxImageSide)};
    tileset.FitToCell = node.Choice("tilerendersize", {"tile", "grid"}) == 1;
    tileset.KeepAspect = node.Choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    node.ReadProperties(tileset.Properties, builder_);
    pivots_.push_back(ReadObjectAlignment(node));

    if (const Image* sheet = node.LoadPicture(file, builder_)) {
        CutSheet(node, *sheet, endId);
    } else {
        CollectTiles(node, file, endId);
    }
    for (const TiledNode& tile : node.List("tile", "tiles")) DescribeTile(tile, file, endId);
}

void TiledAssets::CutSheet(const TiledNode& node, const Image& sheet, std::uint32_t endId) {
    const int width = node.Whole("tilewidth", 1, MaxImageSide);
    const int height = node.Whole("tileheight", 1, MaxImageSide);
    const int margin = node.Whole("margin", 0, MaxImageSide);
    const int spacing = node.Whole("spacing", 0, MaxImageSide);
    const int fit = (sheet.Width - margin + spacing) / (width + spacing);
    const int rows = (sheet.Height - margin + spacing) / (height + spacing);
    // The ids were given out with the saved number of columns, even if the image has been resized since.
    const int saved = node.Whole("columns", 0, MaxImageSide);
    const int columns = saved > 0 ? saved : fit;

    const std::int64_t firstId = builder_.Map.Tilesets.back().FirstId;
    const int tileset = static_cast<int>(builder_.Map.Tilesets.size()) - 1;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < std::min(columns, fit); ++column) {
            const std::int64_t id = firstId + std::int64_t{row} * columns + column;
            if (id >= endId) return;
            builder_.AddTile(
                id, tileset,
                {&sheet, {margin + column * (width + spacing), margin + row * (height + spacing), width, height}});
        }
    }
}

void TiledAssets::CollectTiles(const TiledNode& node, const std::string& file, std::uint32_t endId) {
    const int tileset = static_cast<int>(builder_.Map.Tilesets.size()) - 1;
    for (const TiledNode& tile : SortedBy(node.List("tile", "tiles"), "id")) {
        const std::uint32_t id = IdIn(tile, "id", builder_.Map.Tilesets.back());
        const Image* image = id < endId ? tile.LoadPicture(file, builder_) : nullptr;
        if (!image) continue;
        if (builder_.Map.FindTile(Tile(id))) tile.Fail("has the id of another tile");
        builder_.AddTile(id, tileset,
                         {image,
                          {tile.Get<int>("x", 0), tile.Get<int>("y", 0), tile.Get<int>("width", image->Width),
                           tile.Get<int>("height", image->Height)}});
    }
}

void TiledAssets::DescribeTile(const TiledNode& node, const std::string& file, std::uint32_t endId) {
    MapData& map = builder_.Map;
    const std::uint32_t id = IdIn(node, "id", map.Tilesets.back());
    const TileDefinition* found = id < endId ? map.FindTile(Tile(id)) : nullptr;
    if (!found) return;  // Tiled keeps what it knew of tiles that were cut from the image.
    TileDefinition& tile = map.Tiles[static_cast<std::size_t>(found - map.Tiles.data())];
    tile.Type = node.Class();
    node.ReadProperties(tile.Properties, builder_);
    for (const TiledNode& frame : node.AnimationFrames()) {
        tile.Animation.push_back({IdIn(frame, "tileid", map.Tilesets.back()), frame.Whole("duration", 0, INT32_MAX)});
        if (!map.FindTile(Tile(tile.Animation.back().Id))) frame.Fail("shows a tile that the tileset does not have");
    }
    for (const TiledNode& shape : node.Child("objectgroup").List("object", "objects")) {
        builder_.Charge(tile.Shapes.emplace_back(ReadWithTemplate(shape, file, false)));
    }
}
}  // namespace Vantage::Formats
