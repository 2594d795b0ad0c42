#include "Formats/Maps/MapFiles.hpp"
#include "Support/Catch.hpp"

namespace TiledTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;
using Tests::DecodeMapText;

const std::string Sheet =
    R"(<tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32"><image source="100x64.png"/></tileset>)";

std::string Tmx(const std::string& body, const std::string& attributes = R"(orientation="orthogonal")") {
    return R"(<map width="2" height="2" tilewidth="32" tileheight="32" )" + attributes + ">\n" + body + "</map>";
}

std::string Tmj(const std::string& layers) {
    return R"({"orientation":"orthogonal","width":2,"height":2,"tilewidth":32,"tileheight":32,"tilesets":[{"firstgid":1,
        "tilewidth":32,"tileheight":32,"image":"100x64.png"}],"layers":[)" +
           layers + "]}";
}

std::string Cells(const std::string& data) {
    return Tmx(Sheet + R"(<layer width="2" height="2">)" + data + "</layer>");
}

TEST_CASE("Every encoding of a Tiled layer gives the same cells", "[Tiled]") {
    const std::string text =
        GENERATE(Cells("<data encoding=\"csv\">\r\n1,0,\r\n6,2147483650\r\n</data>"),
                 Cells(R"(<data><tile gid="1"/><tile/><tile gid="6"/><tile gid="2147483650"/></data>)"),
                 Cells("<data encoding=\"base64\">\n  AQAAAAAAAAAGAAAAAgAAgA==\n</data>"),
                 Cells(R"(<data encoding="base64" compression="zlib">eJxjZIAANiBmYmBoAAAA2ACK</data>)"),
                 Cells(R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAA2IGZiYGgAAOiYDcMQAAAA</data>)"),
                 Cells(R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAAGAAAAAgAAgA==</data>)"),
                 "\xEF\xBB\xBF" + Tmj(R"({"type":"tilelayer","data":[1,0,6,2147483650]})"),
                 Tmj(R"({"type":"tilelayer","encoding":"base64","compression":"","data":"AQAAAAAAAAAGAAAAAgAAgA=="})"));
    const TileGrid tiles = DecodeMapText(text).Layers.at(0).Tiles;
    CHECK(tiles.Get({0, 0}) == Tile(1));
    CHECK(tiles.Get({1, 0}).IsEmpty());
    CHECK(tiles.Get({0, 1}) == Tile(6));
    CHECK(tiles.Get({1, 1}) == Tile(2, TileFlips::Horizontal));
}

TEST_CASE("An id belongs to the last tileset that starts at or before it", "[Tiled]") {
    const MapData map = DecodeMapText(
        Tmx(R"(<tileset firstgid="1025" source="..\sets\b.tsj"/>)" + Sheet),
        {{"../sets/b.tsj", R"({"name":"b","tilewidth":8,"tileheight":8,"margin":1,"spacing":2,"image":"20x10.png"})"}});
    const Tileset& tileset = map.Tilesets.at(static_cast<std::size_t>(map.FindTile(Tile(1026))->TilesetIndex));
    CHECK(tileset.Name == "b");
    CHECK(tileset.FirstId == 1025);
    CHECK(map.Tiles.size() == 3 * 2 + 2);  // A sheet 100 wide has three columns of 32.
    CHECK_FALSE(map.FindTile(Tile()));
    CHECK_FALSE(map.FindTile(Tile(7)));
}

TEST_CASE("A sheet that has grown takes no ids from the next tileset", "[Tiled]") {
    const MapData map = DecodeMapText(
        Tmx(Sheet + R"(<tileset firstgid="4" tilewidth="8" tileheight="8"><image source="8x8.png"/></tileset>)"));
    CHECK(map.Tiles.size() == 4);
    CHECK(map.FindTile(Tile(4))->Size == Point(8, 8));
}

TEST_CASE("Chunks at negative coordinates load in place", "[Tiled]") {
    const MapData map = DecodeMapText(
        Tmx(Sheet + R"(<layer><data encoding="csv"><chunk x="-17" y="-1" width="2" height="2">1,2,3,4</chunk>
        </data></layer><layer name="empty"><data encoding="csv"/></layer>)",
            R"(orientation="orthogonal" infinite="1")"));
    CHECK(map.Layers.at(0).Tiles.Get({-17, -1}) == Tile(1));
    CHECK(map.Layers.at(0).Tiles.Get({-16, 0}) == Tile(4));
    CHECK(map.Bounds == RectangleF(-544, -32, 64, 64));
}

TEST_CASE("Objects and properties read alike from XML and JSON", "[Tiled]") {
    const std::string text =
        GENERATE(Tmx(Sheet + R"(<group offsetx="100"><objectgroup offsety="0.5">
        <object id="7" name="gate" class="Door" x="1" y="2" width="10" height="20" rotation="90"><ellipse/><properties>
          <property name="note">two
lines</property><property name="gold" type="int" value="100000"/><property name="open" type="bool" value="true"/>
          <property name="glow" type="color" value="#80ff0000"/>
          <property name="stats" type="class"><properties><property name="speed" type="float" value="1.5"/></properties></property>
          <property name="loot" type="list"><item value="key"/></property></properties></object>
        <object type="Path"><polyline points="0,0 -3.5,4"/></object><object><text>Hello</text></object></objectgroup></group>)"),
                 Tmj(R"({"type":"group","offsetx":100,"layers":[{"type":"objectgroup","offsety":0.5,"objects":[
        {"id":7,"name":"gate","class":"Door","x":1,"y":2,"width":10,"height":20,"rotation":90,"ellipse":true,"point":false,"properties":[
          {"name":"note","value":"two\nlines"},{"name":"gold","value":100000},{"name":"open","value":true},
          {"name":"glow","value":"#80ff0000"},{"name":"stats","type":"class","value":{"speed":1.5}},
          {"name":"loot","type":"list","value":[{"type":"string","value":"key"}]}]},
        {"type":"Path","polyline":[{"x":0,"y":0},{"x":-3.5,"y":4}]},{"text":{"text":"Hello"}}]}]})"));
    const MapData map = DecodeMapText(text);
    CHECK(map.Layers.at(1).Parent == 0);
    const std::vector<MapObject>& objects = map.Layers.at(1).Objects;
    const MapObject& gate = objects.at(0);
    CHECK(gate.Id + gate.Name + gate.Type == "7gateDoor");
    CHECK(gate.Shape == MapShape::Ellipse);
    CHECK(gate.Position == Vector2(101, 2.5f));
    CHECK(gate.getBounds().X == Approx(81));  // A quarter turn lays its 20 units of height to the left.
    CHECK(gate.Properties.GetString("note") == "two\nlines");
    CHECK(gate.Properties.GetInt("gold") == 100000);
    CHECK(gate.Properties.GetBool("open"));
    CHECK(gate.Properties.GetColor("glow") == Color(128, 0, 0, 128));
    CHECK(gate.Properties.GetFloat("stats.speed") == 1.5f);
    CHECK(gate.Properties.GetInt("loot") == 1);
    CHECK(gate.Properties.GetString("loot.0") == "key");
    CHECK(gate.Properties.GetInt("absent", 3) == 3);
    CHECK_THROWS_AS(gate.Properties.GetInt("note"), std::invalid_argument);
    CHECK(objects.at(1).Type == "Path");
    CHECK(objects.at(1).Points == std::vector<Vector2>{{0, 0}, {-3.5f, 4}});
    CHECK(objects.at(2).Text == "Hello");
}

TEST_CASE("An object overrides its template, which overrides its tile", "[Tiled]") {
    const MapData map = DecodeMapText(
        Tmx(Sheet + R"(<objectgroup><object template="things/chest.tx" x="5" width="50">
        <properties><property name="a" value="object"/></properties></object><object template="things/chest.tx"/></objectgroup>)"),
        {{"things/chest.tx",
          R"(<template><tileset firstgid="3" source="props.tsx"/><object name="chest" gid="2147483652" width="9" height="9">
            <properties><property name="a" value="template"/><property name="b" value="template"/></properties></object></template>)"},
         {"things/props.tsx",
          R"(<tileset tilewidth="8" tileheight="8" objectalignment="center"><image source="16x8.png"/>
            <tile id="1" type="Box"><properties><property name="b" value="tile"/><property name="c" value="tile"/></properties>
            <objectgroup><object template="chest.tx" x="1"/></objectgroup></tile></tileset>)"}});
    const MapObject& chest = map.Layers.at(0).Objects.at(0);
    CHECK(map.Tilesets.size() == 2);
    CHECK(chest.Picture == Tile(map.Tilesets.at(1).FirstId + 1, TileFlips::Horizontal));
    CHECK(chest.Name + chest.Type == "chestBox");
    CHECK(chest.Size == Vector2(50, 9));
    CHECK(chest.Pivot == Vector2(0.5f, 0.5f));
    CHECK(chest.Properties.getValues() == MapProperties::Values{{"a", "object"}, {"b", "template"}, {"c", "tile"}});
    CHECK(map.FindTile(chest.Picture)->Shapes.size() == 1);  // The tileset and the template name each other.
}

TEST_CASE("A template in another folder shares the map's tileset", "[Tiled]") {
    const MapData map = DecodeMapText(
        Tmx(R"(<tileset firstgid="5" source="props.tsx"/><objectgroup><object template="things/a.tx"/></objectgroup>)"),
        {{"things/a.tx", R"(<template><tileset firstgid="1" source="../props.tsx"/><object gid="2"/></template>)"},
         {"props.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="16x8.png"/></tileset>)"}});
    CHECK(map.Tilesets.size() == 1);
    CHECK(map.Layers.at(0).Objects.at(0).Picture == Tile(6));
}

TEST_CASE("Objects on an isometric map are put in the world", "[Tiled]") {
    const MapData map =
        DecodeMapText(R"(<map orientation="isometric" width="4" height="3" tilewidth="64" tileheight="32">
        <objectgroup><object x="64" y="32" width="32" height="32"/></objectgroup></map>)");
    const MapLayer& layer = map.Layers.at(0);
    CHECK(layer.Objects.at(0).getBounds() == layer.Grid.CellBounds({2, 1}));
    CHECK(map.Bounds == RectangleF(0, 0, 224, 112));
}

TEST_CASE("A bad or unsupported map is refused with its cause", "[Tiled]") {
    const auto refuses = [](const std::string& text, const char* cause, const std::string& other = {}) {
        CHECK_THROWS_WITH(DecodeMapText(text, {{"other", other}}), ContainsSubstring(cause));
    };
    refuses(Tmx("", R"(orientation="oblique")"), "\"oblique\", which is not supported");
    refuses(Tmx(R"(<imagelayer mode="multiply"/>)"), "\"multiply\", which is not supported");
    refuses(Tmx("<voxels/>"), "line 2: <voxels>");
    refuses(Tmx(R"(<imagelayer><image><data/></image></imagelayer>)"), "embeds an image");
    refuses(Tmx(R"(<group offsetx="1,5"/>)"), "offsetx=\"1,5\"");
    refuses(Cells(R"(<data encoding="base64" compression="lzma">AAAA</data>)"), "lzma");
    refuses(Cells(R"(<data encoding="base64" compression="zlib">AAAA</data>)"), "damaged");
    refuses(Cells(R"(<data encoding="base64">A*AA</data>)"), "not base64");
    refuses(Cells(R"(<data encoding="csv">1,2,3</data>)"), "has 3 cells, but its size needs 4");
    refuses(Cells(R"(<data encoding="csv">1;2;3;4</data>)"), "\";2;3;4\"");
    refuses(Cells(R"(<data encoding="csv">1,2,3,99</data>)"), "tile 99 in cell (1, 1)");
    refuses(Tmx(Sheet + R"(<objectgroup><object gid="99"/></objectgroup>)"), "tile 99");
    refuses(Tmx(R"(<layer width="100000" height="100000"><data encoding="csv"/></layer>)"), "limit of 67108864");
    refuses(Tmx(R"(<tileset firstgid="99999999" source="other"/>)"), "limits of 1 to 1048576");
    refuses(Tmx(R"(<tileset firstgid="1" source="other"/>)"), "in \"other\": the file is not a tileset",
            R"(<tileset source="other"/>)");
    refuses(Tmx(R"(<objectgroup><object template="other"/></objectgroup>)"), "template of its own",
            R"(<template><object template="other"/></template>)");
    refuses(Tmx(R"(<tileset firstgid="1"><tile id="0" x="4" width="8"><image source="8x8.png"/></tile></tileset>)"),
            "not within its 8x8 image");
    refuses(R"({"frames":[]})", "neither a Tiled map nor an LDtk project");

    std::string groups;
    for (int depth = 0; depth < 1000; ++depth) groups = Join("<group>", groups, "</group>");
    refuses(Tmx(groups), "nest deeper");
}
}  // namespace TiledTests
