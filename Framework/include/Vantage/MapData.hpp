#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Vantage/MapGrid.hpp"
#include "Vantage/MapProperties.hpp"
#include "Vantage/TileGrid.hpp"

namespace Vantage {
/// What an object is in the editor.
enum class MapShape {
    Rectangle,  ///< Also every LDtk entity.
    Ellipse,    ///< Inside the object's box.
    Capsule,    ///< Inside the object's box.
    Point,      ///< A position with no size.
    Polygon,    ///< A closed outline through MapObject::Points.
    Polyline,   ///< An open one.
    Tile,       ///< A picture: the only shape that is drawn.
    Text,       ///< MapObject::Text in a box.
};

/// A Tiled object or an LDtk entity.
struct MapObject {
    std::string Id;                        ///< What references to it hold: Tiled's number or LDtk's iid.
    std::string Name;                      ///< In LDtk, the entity's identifier.
    std::string Type;                      ///< Tiled's class, or again the entity's identifier.
    MapShape Shape = MapShape::Rectangle;  ///< Which of the fields below matter.
    Xna::Vector2 Position;  ///< Its pivot in the world, with the offsets of its layer, groups and level included.
    Xna::Vector2 Size;      ///< In world units. For a shape on an isometric map, along the grid's axes.
    Xna::Vector2 Pivot;     ///< Where Position lies in its box, from (0, 0) at the top left to (1, 1).
    float Rotation = 0;     ///< Radians clockwise about Position.
    float Opacity = 1;      ///< From 0 to 1.
    bool Visible = true;    ///< Whether a tile object is drawn.
    Tile Picture;           ///< What a tile object shows.
    /// The outline relative to Position, before rotation. On an isometric map a box has its four corners here too.
    std::vector<Xna::Vector2> Points;
    std::string Text;          ///< The words of a text object.
    MapProperties Properties;  ///< Its own, over those of its template and its tile.

    /// The upright box in the world that holds all of it.
    [[nodiscard]] RectangleF getBounds() const;
};

/// What a layer holds.
enum class MapLayerKind {
    Tiles,    ///< MapLayer::Tiles, and for an LDtk IntGrid MapLayer::Values.
    Objects,  ///< MapLayer::Objects.
    Image,    ///< MapLayer::Image.
    Group,    ///< The layers whose parent it is. An LDtk world or level is a group.
};

/// A layer of any kind. A game may change its fields between draws.
struct MapLayer {
    std::string Name;                         ///< As in the editor.
    std::string Type;                         ///< Tiled's class, or LDtk's kind, such as "IntGrid" or "Level".
    MapLayerKind Kind = MapLayerKind::Tiles;  ///< Which of the fields below matter.
    int Parent = -1;                          ///< The index of its group, which comes earlier, or -1.
    MapProperties Properties;                 ///< Custom values.
    MapGrid Grid;     ///< Converts cells and world points. Its origin includes the offsets of all its groups.
    Xna::Point Size;  ///< In cells; for an LDtk level, in world units. An infinite map's tiles go beyond it.

    bool Visible = true;                  ///< Hiding a group hides its layers.
    float Opacity = 1;                    ///< From 0 to 1, multiplied by its groups'.
    Xna::Color Tint = Xna::Color::White;  ///< Premultiplied, and multiplied by its groups'.
    Xna::Vector2 Parallax{1, 1};          ///< Its share of the camera's movement, multiplied by its groups'.
    Xna::Vector2 ParallaxOrigin;          ///< The camera position at which parallax moves nothing.
    float ParallaxScale = 1;              ///< The size at which it is drawn, about ParallaxOrigin.

    TileGrid Tiles;                  ///< Its tiles.
    bool RightToLeft = false;        ///< The order in which orthogonal tiles overlap along a row.
    bool BottomToTop = false;        ///< The order in which their rows overlap.
    std::vector<int> Values;         ///< An IntGrid's numbers, row by row.
    std::vector<MapObject> Objects;  ///< In the file's order.
    bool SortObjects = false;        ///< Tile objects are drawn from the top down, rather than in order.
    MapObject Image;                 ///< An image layer's picture, as a tile object.
    bool RepeatX = false;            ///< The picture repeats across.
    bool RepeatY = false;            ///< The picture repeats up and down.

    /// An IntGrid's number for a cell; 0 outside the layer.
    [[nodiscard]] int GetValue(Xna::Point cell) const;
};

/// One step of a tile's animation.
struct TileFrame {
    std::uint32_t Id = 0;  ///< The tile shown.
    int Milliseconds = 0;  ///< For how long.
};

/// What a tileset says about one tile.
struct TileDefinition {
    std::uint32_t Id = 0;              ///< As Tile::getId gives it.
    int TilesetIndex = -1;             ///< Its tileset's place in the map's list; -1 for an image layer's picture.
    Xna::Point Size;                   ///< Of its picture.
    std::string Type;                  ///< Tiled's class.
    MapProperties Properties;          ///< From LDtk: "data" for its custom text, and true for each of its tags.
    std::vector<TileFrame> Animation;  ///< Empty for a still tile.
    std::vector<MapObject> Shapes;     ///< Collision shapes, relative to the picture's top left.
};

/// A set of tiles with consecutive ids.
struct Tileset {
    std::string Name;           ///< As in the editor.
    std::uint32_t FirstId = 1;  ///< Add a tile's number in the editor to get its id.
    Xna::Point Offset;          ///< Added to the place where each tile is drawn.
    bool FitToCell = false;     ///< Tiles are drawn at the size of a cell.
    bool KeepAspect = false;    ///< A tile that is drawn at another size keeps its proportions.
    MapProperties Properties;   ///< Custom values.
};

/// All that a map file holds, apart from pixels.
struct MapData {
    std::string Type;                      ///< Tiled's class.
    Xna::Point Size;                       ///< In cells; (0, 0) for LDtk, where each level has its own.
    Xna::Point CellSize;                   ///< For LDtk, the project's default.
    bool Infinite = false;                 ///< Whether Tiled let its tiles go beyond Size.
    RectangleF Bounds;                     ///< Round its cells, an infinite map's tiles, or all LDtk's levels.
    std::optional<Xna::Color> Background;  ///< The editor's, for the game to clear to.
    MapProperties Properties;              ///< Custom values.
    std::vector<MapLayer> Layers;          ///< Lowest first, each group just before its layers.
    std::vector<Tileset> Tilesets;         ///< By rising first id, with those that only templates use at the end.
    std::vector<TileDefinition> Tiles;     ///< By rising id.

    /// What the tileset says about a tile; null for an empty or unknown one.
    [[nodiscard]] const TileDefinition* FindTile(Tile tile) const;
};
}  // namespace Vantage
