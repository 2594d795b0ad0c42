#include "Formats/Maps/TiledMap.hpp"

#include <algorithm>

#include "Formats/Maps/TiledAssets.hpp"
#include "Formats/Maps/TiledCells.hpp"

namespace Vantage::Formats {
namespace {
MapGrid ReadTiledGrid(const TiledNode& root) {
    MapGrid grid;
    grid.Orientation =
        static_cast<MapOrientation>(root.Choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}));
    const int least = grid.Orientation == MapOrientation::Orthogonal ? 1 : 2;
    grid.CellSize = {root.Whole("tilewidth", least, MaxImageSide), root.Whole("tileheight", least, MaxImageSide)};
    grid.HexSide = root.Whole("hexsidelength", 0, MaxImageSide);
    grid.StaggerColumns = root.Choice("staggeraxis", {"y", "x"}) == 1;
    grid.StaggerEven = root.Choice("staggerindex", {"odd", "even"}) == 1;
    if (grid.Orientation == MapOrientation::Isometric) {
        // Tiled puts the map's left corner at x = 0.
        grid.Origin.X = static_cast<float>(root.Whole("height", 0, TileGrid::MaxCell) - 1) *
                        static_cast<float>(grid.CellSize.X) / 2;
    }
    return grid;
}

// In every orientation the outermost cells are at a corner or next to one.
RectangleF BoundsOfCells(const MapGrid& grid, const Xna::Rectangle& cells) {
    if (cells.Width < 1 || cells.Height < 1) return {};
    const int right = cells.getRightProperty() - 1;
    const int bottom = cells.getBottomProperty() - 1;
    RectangleF bounds = grid.CellBounds({cells.X, cells.Y});
    for (const int x : {cells.X, std::min(cells.X + 1, right), std::max(cells.X, right - 1), right}) {
        for (const int y : {cells.Y, std::min(cells.Y + 1, bottom), std::max(cells.Y, bottom - 1), bottom}) {
            bounds = RectangleF::Union(bounds, grid.CellBounds({x, y}));
        }
    }
    return bounds;
}

// On an isometric map an object's x and y run along the grid, in units of a cell's height.
void ProjectIsometric(MapObject& object, Xna::Point cell) {
    const float stretch = static_cast<float>(cell.X) / static_cast<float>(cell.Y);
    const auto project = [stretch](Xna::Vector2 point) {
        return Xna::Vector2((point.X - point.Y) * stretch, point.X + point.Y) / 2;
    };
    if (object.Shape == MapShape::Rectangle || object.Shape == MapShape::Ellipse || object.Shape == MapShape::Capsule) {
        object.Points = {Xna::Vector2::Zero, {object.Size.X, 0}, object.Size, {0, object.Size.Y}};
    }
    for (Xna::Vector2& point : object.Points) point = project(point);
    object.Position = project(object.Position) + Xna::Vector2(static_cast<float>(cell.X) / 2, 0);
}

class TiledMapReader {
public:
    TiledMapReader(const TiledNode& root, MapBuilder& builder)
        : root_(root),
          builder_(builder),
          grid_(ReadTiledGrid(root)),
          parallaxOrigin_(root.Number("parallaxoriginx"), root.Number("parallaxoriginy")),
          order_(root.Choice("renderorder", {"right-down", "left-down", "right-up", "left-up"})),
          assets_(root, builder) {}

    void Read() {
        MapData& map = builder_.Map;
        map.Type = root_.Text("class");
        map.Size = {root_.Whole("width", 0, TileGrid::MaxCell), root_.Whole("height", 0, TileGrid::MaxCell)};
        map.CellSize = grid_.CellSize;
        map.Infinite = root_.Get<bool>("infinite", false);
        map.Background = root_.Color("backgroundcolor");
        root_.ReadProperties(map.Properties, builder_);
        ReadLayers(root_, -1, Xna::Vector2::Zero);
        map.Bounds =
            BoundsOfCells(grid_, map.Infinite && used_ ? *used_ : Xna::Rectangle(0, 0, map.Size.X, map.Size.Y));
    }

private:
    void ReadLayers(const TiledNode& group, int parent, Xna::Vector2 groupOffset) {
        for (const auto& [kind, node] : group.Layers()) {
            const Xna::Vector2 offset = groupOffset + Xna::Vector2(node.Number("offsetx"), node.Number("offsety"));
            MapLayer layer = ReadCommon(node);
            layer.Kind = kind;
            layer.Parent = parent;
            layer.Grid.Origin += offset;
            if (kind == MapLayerKind::Tiles) ReadTiles(node, layer);
            if (kind == MapLayerKind::Objects) ReadObjects(node, layer);
            if (kind == MapLayerKind::Image) ReadImage(node, layer, offset);
            const int index = builder_.AddLayer(std::move(layer));
            if (kind == MapLayerKind::Group) ReadLayers(node, index, offset);
        }
    }

    MapLayer ReadCommon(const TiledNode& node) {
        MapLayer layer;
        layer.Name = node.Text("name");
        layer.Type = node.Text("class");
        layer.Grid = grid_;
        layer.Size = builder_.Map.Size;
        layer.Visible = node.Get<bool>("visible", true);
        layer.Opacity = std::clamp(node.Number("opacity", 1), 0.0f, 1.0f);
        layer.Tint = node.Color("tintcolor").value_or(Xna::Color::White);
        layer.Parallax = {node.Number("parallaxx", 1), node.Number("parallaxy", 1)};
        layer.ParallaxOrigin = parallaxOrigin_;
        static_cast<void>(node.Choice("mode", {"normal"}));  // Refuses blend modes.
        node.ReadProperties(layer.Properties, builder_);
        return layer;
    }

    void ReadTiles(const TiledNode& node, MapLayer& layer) {
        if (node.Has("width"))
            layer.Size = {node.Whole("width", 0, TileGrid::MaxCell), node.Whole("height", 0, TileGrid::MaxCell)};
        if (grid_.Orientation == MapOrientation::Orthogonal) {
            layer.RightToLeft = order_ % 2 == 1;
            layer.BottomToTop = order_ >= 2;
        }
        ReadTiledCells(node, assets_.KnownIds(), layer, builder_);
        const Xna::Rectangle cells = layer.Tiles.getBounds();
        if (cells.Width > 0) used_ = Xna::Rectangle::Union(used_.value_or(cells), cells);
    }

    void ReadObjects(const TiledNode& node, MapLayer& layer) {
        layer.SortObjects = node.Choice("draworder", {"topdown", "index"}) == 0;
        for (const TiledNode& item : node.List("object", "objects")) {
            MapObject& object = layer.Objects.emplace_back(assets_.ReadObject(item));
            if (grid_.Orientation == MapOrientation::Isometric) ProjectIsometric(object, grid_.CellSize);
            object.Position += layer.Grid.Origin;
        }
    }

    void ReadImage(const TiledNode& node, MapLayer& layer, Xna::Vector2 offset) {
        layer.RepeatX = node.Get<bool>("repeatx", false);
        layer.RepeatY = node.Get<bool>("repeaty", false);
        const Image* image = node.LoadPicture({}, builder_);
        if (!image) return;
        builder_.SetImage(layer, {image, {0, 0, image->Width, image->Height}, layer.RepeatX, layer.RepeatY});
        layer.Image.Position = offset + Xna::Vector2(node.Number("x"), node.Number("y"));
    }

    TiledNode root_;
    MapBuilder& builder_;
    MapGrid grid_;
    Xna::Vector2 parallaxOrigin_;
    int order_;
    TiledAssets assets_;
    std::optional<Xna::Rectangle> used_;  // The cells that hold tiles.
};
}  // namespace

void ReadTiledMap(const TiledNode& root, MapBuilder& builder) { TiledMapReader(root, builder).Read(); }
}  // namespace Vantage::Formats
