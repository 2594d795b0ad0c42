#include "Formats/Maps/MapFiles.hpp"
#include "Support/Catch.hpp"

namespace LdtkTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;
using Tests::DecodeMapText;

std::string Project(const std::string& levels, const std::string& image = "\"20x8.png\"") {
    return R"({"defaultGridSize":8,"defs":{"layers":[{"uid":5,"parallaxFactorX":0.25,"parallaxScaling":true}],
        "tilesets":[{"identifier":"Set","uid":1,"tileGridSize":8,"padding":0,"spacing":0,"__cWid":3,"__cHei":1,
        "enumTags":[{"enumValueId":"Wall","tileIds":[1]}],"customData":[{"tileId":1,"data":"hot"}],"relPath":)" +
           image + "}]}," + levels + "}";
}

std::string Level(const std::string& layer) {
    return R"({"identifier":"Cave","worldX":-64,"worldY":8,"pxWid":16,"pxHei":8,"layerInstances":[{"__identifier":"Top",
        "__gridSize":8,"__cWid":2,"__cHei":1,"__pxTotalOffsetX":8,"__tilesetDefUid":1,)" +
           layer + "}]}";
}

const std::string Walls = Level(
    R"("__type":"IntGrid","layerDefUid":5,"intGridCsv":[0,4],"autoLayerTiles":[{"px":[9,0],"t":1,"f":3,"a":0.5}])");

TEST_CASE("An LDtk layer has its numbers, tiles, tags and parallax", "[LDtk]") {
    const MapData map = DecodeMapText(
        Project(R"("levels":[{"worldX":-64,"worldY":8,"externalRelPath":"a/cave.ldtkl"}])"), {{"a/cave.ldtkl", Walls}});
    const MapLayer& layer = map.Layers.at(1);
    CHECK(map.Bounds == RectangleF(-64, 8, 16, 8));
    CHECK(layer.Grid.WorldToCell({-48, 8}) == Point(1, 0));
    CHECK(layer.GetValue({1, 0}) == 4);
    CHECK(layer.GetValue({1, 1}) == 0);
    CHECK(layer.Tiles.Get({1, 0}) == Tile(2, TileFlips::Horizontal | TileFlips::Vertical));
    CHECK(layer.Tiles.getStack()[0].Shift == Point(1, 0));
    CHECK(layer.Tiles.getStack()[0].Opacity == 0.5f);
    CHECK(layer.Parallax == Vector2(0.75f, 1));
    CHECK(layer.ParallaxScale == 0.75f);
    CHECK(map.FindTile(Tile(2))->Properties.getValues() == MapProperties::Values{{"Wall", "true"}, {"data", "hot"}});
    CHECK(map.FindTile(Tile(3))->Size == Point(4, 8));
}

TEST_CASE("An LDtk entity is in the world, with its fields", "[LDtk]") {
    const MapData map =
        DecodeMapText(Project(R"("levels":[)" + Level(R"("__type":"Entities","entityInstances":[{"__identifier":"Door",
        "iid":"a1","px":[4,8],"__pivot":[0.5,1],"width":8,"height":16,"fieldInstances":[{"__identifier":"key","__value":null},
        {"__identifier":"path","__value":[{"cx":1,"cy":2}]}]}])") +
                              "]"));
    const MapObject& door = map.Layers.at(1).Objects.at(0);
    CHECK(door.Name + door.Id == "Doora1");
    CHECK(door.getBounds() == RectangleF(-56, 0, 8, 16));
    CHECK(door.Properties.getValues() == MapProperties::Values{{"path", "1"}, {"path.0.cx", "1"}, {"path.0.cy", "2"}});
}

TEST_CASE("Linear levels follow one another, and only the first world is shown", "[LDtk]") {
    const std::string world =
        R"({"identifier":"World","worldLayout":"LinearVertical","levels":[)" + Walls + "," + Walls + "]}";
    const MapData map = DecodeMapText(Project(R"("worlds":[)" + world + "," + world + "]"));
    CHECK(map.Layers.at(3).Grid.Origin == Vector2(0, 8));
    CHECK(map.Layers.at(0).Visible);
    CHECK_FALSE(map.Layers.at(5).Visible);
}

TEST_CASE("A bad or unsupported LDtk project is refused with its cause", "[LDtk]") {
    const auto refuses = [](const std::string& level, const char* cause, const char* image = "\"20x8.png\"") {
        CHECK_THROWS_WITH(DecodeMapText(Project(R"("levels":[)" + level + "]", image)), ContainsSubstring(cause));
    };
    refuses(Walls, "Aseprite", "\"art.aseprite\"");
    refuses(Walls, "built in", "null");
    refuses(Walls, "smaller than the tileset", "\"8x8.png\"");
    refuses(Level(R"("__type":"IntGrid","intGridCsv":[1])"), "1 values for 2x1 cells");
    refuses(Level(R"("__type":"Tiles","gridTiles":[{"px":[0,0],"t":3,"f":0}])"), "no tile 3");
    refuses(Level(R"("__type":"Tiles","gridTiles":[{"px":[1e20,0],"t":0,"f":0}])"), "past the limit");
}
}  // namespace LdtkTests
