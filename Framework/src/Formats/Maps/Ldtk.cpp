#include "Formats/Maps/Ldtk.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "Formats/Maps/MapColor.hpp"

namespace Vantage::Formats {
namespace {
constexpr int FarthestInLevel = TileGrid::MaxCell / 2;

int LdtkWhole(const Json& object, const char* name, int low, int high) {
    const int number = object.Get<int>(name);
    if (number < low || number > high)
        object[name].Fail(Join(name, " is ", number, ", outside the limits of ", low, " to ", high));
    return number;
}

Xna::Vector2 LdtkVector(const Json& object, const char* x, const char* y) {
    return {static_cast<float>(object.Get<int>(x, 0)), static_cast<float>(object.Get<int>(y, 0))};
}

// Two numbers from an array, starting at an index.
Xna::Vector2 LdtkPair(const Json& array, std::size_t first = 0) {
    if (array.Items().size() < first + 2) array.Fail("an array has too few numbers");
    const Xna::Vector2 pair(array.Items()[first].As<float>(), array.Items()[first + 1].As<float>());
    if (std::max(std::abs(pair.X), std::abs(pair.Y)) > FarthestInLevel)
        array.Fail(Join("a position is past the limit of ", FarthestInLevel));
    return pair;
}

Xna::Point LdtkPoint(const Json& array, std::size_t first = 0) {
    const Xna::Vector2 pair = LdtkPair(array, first);
    return {static_cast<int>(pair.X), static_cast<int>(pair.Y)};
}

MapLayer LdtkGroup(const Json& node, const char* type, int parent) {
    MapLayer group;
    group.Name = node.Get<std::string>("identifier");
    group.Type = type;
    group.Kind = MapLayerKind::Group;
    group.Parent = parent;
    return group;
}

class LdtkReader {
public:
    explicit LdtkReader(MapBuilder& builder) : builder_(builder), map_(builder.Map) {}

    void Read(const Json& project) {
        const int side = LdtkWhole(project, "defaultGridSize", 1, MaxImageSide);
        map_.CellSize = {side, side};
        map_.Background = ParseMapColor(project.Get<std::string>("bgColor", ""));
        for (const Json& layer : project["defs"]["layers"].Items()) ReadLayerDefinition(layer);
        for (const Json& tileset : project["defs"]["tilesets"].Items()) ReadTileset(tileset);

        ReadWorld(project, -1);
        bool first = true;
        for (const Json& world : project["worlds"].Items()) {
            MapLayer group = LdtkGroup(world, "World", -1);
            group.Visible = std::exchange(first, false);  // Worlds would overlap, as each starts from the same point.
            ReadWorld(world, builder_.AddLayer(std::move(group)));
        }
    }

private:
    struct LayerDefinition {
        Xna::Vector2 Parallax = Xna::Vector2::One;
        bool Scaled = false;
    };
    struct IdRange {
        std::uint32_t First = 0;
        std::uint32_t Count = 0;
    };

    void ReadLayerDefinition(const Json& node) {
        const Xna::Vector2 factor(node.Get<float>("parallaxFactorX", 0), node.Get<float>("parallaxFactorY", 0));
        layerDefinitions_[node.Get<int>("uid")] = {
            Xna::Vector2::One - Xna::Vector2::Clamp(factor, -Xna::Vector2::One, Xna::Vector2::One),
            factor.X != 0 && node.Get<bool>("parallaxScaling", false)};
    }

    void ReadTileset(const Json& node) {
        const std::uint32_t firstId = builder_.NextId();
        const int index = static_cast<int>(map_.Tilesets.size());
        map_.Tilesets.emplace_back().Name = node.Get<std::string>("identifier");
        map_.Tilesets.back().FirstId = firstId;
        // The editor's own icons are a tileset with no file. One that cannot be read matters only if a layer uses it.
        const auto path = node.Get<std::string>("relPath", "");
        if (path.empty() || path.ends_with(".aseprite") || path.ends_with(".ase")) return;

        const Image& sheet = builder_.LoadPicture(TidyName(path));
        const int side = LdtkWhole(node, "tileGridSize", 1, MaxImageSide);
        const int padding = LdtkWhole(node, "padding", 0, MaxImageSide);
        const int step = side + LdtkWhole(node, "spacing", 0, MaxImageSide);
        const int columns = LdtkWhole(node, "__cWid", 1, MaxImageSide);
        const int count = columns * LdtkWhole(node, "__cHei", 1, MaxImageSide);
        for (int id = 0; id < count; ++id) {
            // LDtk counts a part of a tile at the right or bottom edge as a tile.
            const Xna::Rectangle whole(padding + id % columns * step, padding + id / columns * step, side, side);
            const Xna::Rectangle source = Xna::Rectangle::Intersect(whole, {0, 0, sheet.Width, sheet.Height});
            if (source.Width < 1)
                node.Fail(Join("\"", path, "\" is smaller than the tileset; save the project again in LDtk"));
            builder_.AddTile(std::int64_t{firstId} + id, index, {&sheet, source});
        }
        tilesets_[node.Get<int>("uid")] = {firstId, static_cast<std::uint32_t>(count)};

        const auto tiles = std::span(map_.Tiles).last(static_cast<std::size_t>(count));
        const auto describe = [&](const Json& id, const std::string& name, std::string_view value) {
            if (id.As<std::uint32_t>() < tiles.size())
                builder_.AddProperty(tiles[id.As<std::uint32_t>()].Properties, name, value);
        };
        for (const Json& entry : node["customData"].Items())
            describe(entry.At("tileId"), "data", entry.At("data").Text());
        for (const Json& tag : node["enumTags"].Items()) {
            const Json& name = tag["enumValueId"];
            for (const Json& id : tag["tileIds"].Items()) describe(id, name.Text(), "true");
        }
    }

    void ReadWorld(const Json& world, int parent) {
        const auto layout = world.Get<std::string>("worldLayout", "");
        std::vector<std::pair<const Json*, Xna::Vector2>> levels;
        Xna::Vector2 next;  // In a linear layout the levels have no places of their own.
        for (const Json& level : world["levels"].Items()) {
            levels.emplace_back(&level, layout.starts_with("Linear") ? next : LdtkVector(level, "worldX", "worldY"));
            next += LdtkVector(level, "pxWid", "pxHei") *
                    (layout == "LinearVertical" ? Xna::Vector2::UnitY : Xna::Vector2::UnitX);
        }
        const auto depthOf = [](const Json* level) { return level->Get<int>("worldDepth", 0); };
        std::stable_sort(levels.begin(), levels.end(),
                         [&](const auto& a, const auto& b) { return depthOf(a.first) < depthOf(b.first); });
        for (const auto& level : levels) {
            const auto path = level.first->Get<std::string>("externalRelPath", "");
            if ((*level.first)["layerInstances"] || path.empty()) {
                ReadLevel(*level.first, level.second, parent);
            } else {
                builder_.WithFile(TidyName(path),
                                  [&](Bytes bytes) { ReadLevel(Json::Parse(bytes), level.second, parent); });
            }
        }
    }

    void ReadLevel(const Json& node, Xna::Vector2 place, int parent) {
        MapLayer level = LdtkGroup(node, "Level", parent);
        level.Grid.Origin = place;
        level.Size = {LdtkWhole(node, "pxWid", 1, FarthestInLevel), LdtkWhole(node, "pxHei", 1, FarthestInLevel)};
        for (const char* name : {"iid", "worldDepth", "__bgColor"})
            builder_.AddProperty(level.Properties, name, node[name]);
        ReadFields(node, level.Properties);
        const RectangleF bounds(place.X, place.Y, static_cast<float>(level.Size.X), static_cast<float>(level.Size.Y));
        map_.Bounds = map_.Bounds.Width > 0 ? RectangleF::Union(map_.Bounds, bounds) : bounds;

        const int index = builder_.AddLayer(std::move(level));
        if (node["bgRelPath"] && node["__bgPos"]) ReadBackground(node, place, index);
        const auto layers = node.At("layerInstances").Items();
        std::for_each(layers.rbegin(), layers.rend(), [&](const Json& layer) { ReadLayer(layer, bounds, index); });
    }

    void ReadBackground(const Json& level, Xna::Vector2 place, int parent) {
        if (level.Get<std::string>("bgPos", "") == "Repeat")
            level["bgPos"].Fail("a level's background set to Repeat is not supported");
        MapLayer layer;
        layer.Name = layer.Type = "Background";
        layer.Kind = MapLayerKind::Image;
        layer.Parent = parent;
        const Json& layout = level["__bgPos"];
        layer.Grid.Origin = place + LdtkPair(layout.At("topLeftPx"));
        const Image& image = builder_.LoadPicture(TidyName(level["bgRelPath"].Text()));
        const Xna::Point corner = LdtkPoint(layout.At("cropRect"));
        const Xna::Point size = LdtkPoint(layout["cropRect"], 2);
        builder_.SetImage(layer, {&image, Xna::Rectangle::Intersect({corner.X, corner.Y, size.X, size.Y},
                                                                    {0, 0, image.Width, image.Height})});
        layer.Image.Size = LdtkPair(layout["cropRect"], 2) * LdtkPair(layout.At("scale"));
        builder_.AddLayer(std::move(layer));
    }

    void ReadLayer(const Json& node, const RectangleF& level, int parent) {
        MapLayer layer;
        layer.Name = node.Get<std::string>("__identifier");
        layer.Type = node.Get<std::string>("__type");
        layer.Kind = layer.Type == "Entities" ? MapLayerKind::Objects : MapLayerKind::Tiles;
        layer.Parent = parent;
        const int side = LdtkWhole(node, "__gridSize", 1, MaxImageSide);
        layer.Grid.CellSize = {side, side};
        layer.Grid.Origin = Xna::Vector2(level.X, level.Y) + LdtkVector(node, "__pxTotalOffsetX", "__pxTotalOffsetY");
        layer.Size = {LdtkWhole(node, "__cWid", 0, TileGrid::MaxCell), LdtkWhole(node, "__cHei", 0, TileGrid::MaxCell)};
        layer.Visible = node.Get<bool>("visible", true);
        layer.Opacity = std::clamp(node.Get<float>("__opacity", 1), 0.0f, 1.0f);

        const LayerDefinition definition = layerDefinitions_[node.Get<int>("layerDefUid", -1)];
        layer.Parallax = definition.Parallax;
        layer.ParallaxOrigin = definition.Scaled ? Xna::Vector2(level.X, level.Y)
                                                 : Xna::Vector2(level.X + level.Width / 2, level.Y + level.Height / 2);
        if (definition.Scaled) layer.ParallaxScale = std::max(definition.Parallax.X, 0.01f);

        builder_.Charge(node["intGridCsv"].Items().size() * sizeof(int));
        for (const Json& value : node["intGridCsv"].Items()) layer.Values.push_back(value.As<int>());
        if (layer.Type == "IntGrid" && std::ssize(layer.Values) != std::int64_t{layer.Size.X} * layer.Size.Y) {
            node.Fail(Join("the IntGrid has ", layer.Values.size(), " values for ", layer.Size.X, "x", layer.Size.Y,
                           " cells"));
        }
        ReadTiles(node, node["autoLayerTiles"], layer);
        ReadTiles(node, node["gridTiles"], layer);
        for (const Json& entity : node["entityInstances"].Items())
            layer.Objects.push_back(ReadEntity(entity, layer.Grid.Origin));
        builder_.AddLayer(std::move(layer));
    }

    void ReadTiles(const Json& node, const Json& tiles, MapLayer& layer) {
        if (tiles.Items().empty()) return;
        const auto tileset = tilesets_.find(node.Get<int>("__tilesetDefUid", -1));
        if (tileset == tilesets_.end()) {
            node.Fail(Join("the layer \"", layer.Name, "\" uses a tileset whose image (\"",
                           node.Get<std::string>("__tilesetRelPath", ""),
                           "\") is built in or an Aseprite file, which is not supported; give it a PNG"));
        }
        const int side = layer.Grid.CellSize.X;
        const auto nearest = [side](int position) {
            return static_cast<int>(std::floor(static_cast<double>(position) / side + 0.5));
        };
        for (const Json& tile : tiles.Items()) {
            const auto id = tile.Get<std::uint32_t>("t");
            if (id >= tileset->second.Count) tile.Fail(Join("the tileset has no tile ", id));
            const int flips = LdtkWhole(tile, "f", 0, 3);
            const Xna::Point position = LdtkPoint(tile.At("px"));
            const Xna::Point cell(nearest(position.X), nearest(position.Y));
            const std::size_t before = layer.Tiles.getMemory();
            layer.Tiles.Stack(
                {cell, position - cell * layer.Grid.CellSize,
                 Tile(tileset->second.First + id, (flips & 1 ? TileFlips::Horizontal : TileFlips::None) |
                                                      (flips & 2 ? TileFlips::Vertical : TileFlips::None)),
                 std::clamp(tile.Get<float>("a", 1), 0.0f, 1.0f)});
            builder_.Charge(layer.Tiles.getMemory() - before);
        }
    }

    MapObject ReadEntity(const Json& node, Xna::Vector2 origin) {
        MapObject object;
        object.Id = node.Get<std::string>("iid", "");
        object.Name = object.Type = node.Get<std::string>("__identifier");
        object.Position = origin + LdtkPair(node.At("px"));
        object.Size = LdtkVector(node, "width", "height");
        object.Pivot = LdtkPair(node.At("__pivot"));
        builder_.Charge(object);
        if (!node["__tags"].Items().empty()) builder_.AddProperty(object.Properties, "__tags", node["__tags"]);
        ReadFields(node, object.Properties);
        return object;
    }

    void ReadFields(const Json& node, MapProperties& properties) {
        for (const Json& field : node["fieldInstances"].Items())
            builder_.AddProperty(properties, field.At("__identifier").Text(), field["__value"]);
    }

    MapBuilder& builder_;
    MapData& map_;
    std::map<int, LayerDefinition> layerDefinitions_;  // By uid.
    std::map<int, IdRange> tilesets_;                  // By uid, those that have pixels.
};
}  // namespace

void ReadLdtk(const Json& project, MapBuilder& builder) { LdtkReader(builder).Read(project); }
}  // namespace Vantage::Formats
