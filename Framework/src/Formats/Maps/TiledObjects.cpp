#include "Formats/Maps/TiledAssets.hpp"
#include "Microsoft/Xna/Framework/MathHelper.hpp"

namespace Vantage::Formats {
MapObject TiledAssets::ReadObject(const TiledNode& node) {
    MapObject object = ReadWithTemplate(node, {}, true);
    if (node.Has("gid")) {
        object.Picture = Tile(node.Get<std::uint32_t>("gid"));
        const std::uint32_t id = object.Picture.getId();
        if (id >= known_.size() || !known_[id]) node.Fail(Join("shows tile ", id, ", but no tileset has that id"));
    }
    if (const TileDefinition* tile = builder_.Map.FindTile(object.Picture)) {
        object.Shape = MapShape::Tile;
        if (object.Size.X == 0) object.Size.X = static_cast<float>(tile->Size.X);
        if (object.Size.Y == 0) object.Size.Y = static_cast<float>(tile->Size.Y);
        object.Pivot = pivots_[static_cast<std::size_t>(tile->TilesetIndex)].value_or(usualPivot_);
        if (object.Type.empty()) object.Type = tile->Type;
        for (const auto& [name, value] : tile->Properties.getValues()) {
            if (!object.Properties.Contains(name)) object.Properties.Set(name, value);
        }
    }
    builder_.Charge(object);
    return object;
}

MapObject TiledAssets::ReadWithTemplate(const TiledNode& node, const std::string& file, bool withTiles) {
    MapObject object;
    if (node.Has("template")) {
        const std::string path = ResolveReference(file, node.Text("template"));
        const auto [entry, fresh] = templates_.try_emplace({path, withTiles});
        MapObject& defaults = entry->second;
        if (fresh) {
            builder_.WithFile(path, [&](Bytes bytes) {
                const TiledDocument document(bytes);
                const TiledNode pattern = document.Root().Child("object");
                if (!pattern) throw FormatError("the file is not an object template");
                if (pattern.Has("template")) pattern.Fail("has a template of its own, which is not supported");
                Override(defaults, pattern);
                if (withTiles && pattern.Has("gid")) defaults.Picture = ReadTemplateTile(document.Root(), path);
            });
        }
        object = defaults;
    }
    Override(object, node);
    return object;
}

// A template counts ids in its own way, and the map need not list its tileset.
Tile TiledAssets::ReadTemplateTile(const TiledNode& root, const std::string& file) {
    const TiledNode reference = root.Child("tileset");
    if (!reference) root.Fail("shows a tile, but names no tileset");
    const auto listed = firstIds_.find(ResolveReference(file, reference.Text("source")));
    const std::uint32_t firstId = listed != firstIds_.end() ? listed->second : builder_.NextId();
    if (listed == firstIds_.end()) AddTileset(reference, file, firstId, UINT32_MAX);

    const Tile own(root.Child("object").Get<std::uint32_t>("gid"));
    const Tile tile(own.getId() + firstId - reference.Get<std::uint32_t>("firstgid"), own.getFlips());
    const TileDefinition* found = builder_.Map.FindTile(tile);
    if (!found || found->TilesetIndex < 0 ||
        builder_.Map.Tilesets[static_cast<std::size_t>(found->TilesetIndex)].FirstId != firstId) {
        root.Fail(Join("shows tile ", own.getId(), ", which its tileset does not have"));
    }
    return tile;
}

void TiledAssets::Override(MapObject& object, const TiledNode& node) {
    object.Id = Join(node.Get<int>("id", 0));
    object.Name = node.Text("name", object.Name);
    object.Type = node.Class(object.Type);
    object.Position = {node.Number("x"), node.Number("y")};
    object.Size = {node.Number("width", object.Size.X), node.Number("height", object.Size.Y)};
    if (node.Has("rotation")) object.Rotation = Xna::MathHelper::ToRadians(node.Number("rotation"));
    object.Opacity = node.Number("opacity", object.Opacity);
    object.Visible = node.Get<bool>("visible", object.Visible);
    node.ReadShape(object);
    node.ReadProperties(object.Properties, builder_);
}
}  // namespace Vantage::Formats
