#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "System/Random.hpp"
#include "Toolkit/Maps/MapScene.hpp"
#include "Vantage/FrameStatistics.hpp"

namespace MapDrawingTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;
using Tests::MapScene;

const Color Colors[] = {Color::Lime, Color::Blue, Color::White, Color::Yellow};

// Tiles 1 to 4 are the four colours.
struct ColorScene : MapScene {
    ColorScene() {
        WriteSheet("sheet.png", 64, 16, [](int x, int) { return Colors[x / 16]; });
    }
};

TEST_CASE_METHOD(MapScene, "Tiles neither part nor bleed at any zoom, offset, turn, filter or distance", "[TileMap]") {
    WriteSheet("sheet.png", 48, 48,
               [](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? Color::Lime : Color::Magenta; });
    const TileMap map = Load("a.tmx", Tmx(16, Layer("5", R"(name="grass" offsetx="0.3")")));
    const int centre = GENERATE(0, 20000, -1000000);
    System::Random random(3);
    for (int cell = 0; cell < 50 * 50; ++cell) {
        map.GetLayer("grass").Tiles.Set({centre - 25 + cell % 50, centre - 25 + cell / 50},
                                        Tile(5 + (static_cast<std::uint32_t>(random.Next(8)) << 29)));
    }
    for (const float zoom : {0.31f, 1.0f, 1.075f, 3.3f, 40.0f}) {
        for (int step = 0; step < 20; ++step) {
            Camera.setZoom(zoom);
            Camera.setRotation(step < 17 ? 0 : static_cast<float>(step));
            Camera.setPositionProperty(Vector2(static_cast<float>(centre) * 16 + static_cast<float>(step) / 16));
            INFO("at tile " << centre << ", zoom " << zoom << ", step " << step);
            CHECK(Draw(map).Count(Color::Lime) == 128 * 96);
            CHECK(Draw(map, {.Smooth = true}).Count(Color::Lime) == 128 * 96);
        }
    }
}

TEST_CASE_METHOD(MapScene, "Diamonds that interlock exactly leave no holes", "[TileMap]") {
    WriteSheet("sheet.png", 32, 16, [](int x, int y) {
        return std::abs(2 * x - 31) + 2 * std::abs(2 * y - 15) < 32 ? Color::Lime : Color::Transparent;
    });
    const TileMap map = Load(
        "a.tmx", Join(R"(<map width="1" height="1" tilewidth="32" tileheight="16" orientation=")",
                      GENERATE("isometric", "staggered"),
                      R"("><tileset firstgid="1" tilewidth="32" tileheight="16"><image source="sheet.png"/></tileset>)",
                      Layer("0"), "</map>"));
    for (int y = -40; y < 40; ++y) map.getLayers()[0].Tiles.SetRow({-40, y}, std::vector(80, Tile(1)));
    for (const float zoom : {0.31f, 0.5f, 1.0f, 1.075f, 1.5f, 3.3f}) {
        for (int step = 0; step < 20; ++step) {
            Camera.setZoom(zoom);
            Camera.setRotation(step < 17 ? 0 : static_cast<float>(step));
            Camera.setPositionProperty(Vector2(static_cast<float>(step) / 16));
            INFO("zoom " << zoom << ", step " << step);
            CHECK(Draw(map).Count(Color::Lime) == 128 * 96);
        }
    }
}

TEST_CASE_METHOD(ColorScene, "Far from the origin a steady pan never steps backwards", "[TileMap]") {
    const TileMap map = Load("a.tmx", Tmx(16, Layer("0")));
    const MapLayer& layer = map.getLayers()[0];
    map.getLayers()[0].Tiles.Set({20032, 20000}, Tile(1));  // Its left edge is at 313 * 1024.
    Camera.setZoom(3.3f);
    Camera.setPositionProperty({320512 + 14, 320008});
    int last = 0;
    for (int step = 0; step < 120; ++step) {
        Camera.Pan({-0.2f, 0});
        const Tests::Pixels pixels = Draw(map);
        int edge = 0;
        while (pixels.At(edge, 48) != Color::Lime) ++edge;
        CHECK((step == 0 || edge == last || edge == last + 1));
        CHECK(map.PickCell(Camera, layer, {static_cast<float>(edge) + 1, 48}) == Point(20032, 20000));
        last = edge;
    }
    CHECK(last == 42);  // 64 - 14 * 3.3 + 120 * 0.2 = 41.8.
}

TEST_CASE_METHOD(MapScene, "All eight flips match the editor", "[TileMap]") {
    WriteSheet("sheet.png", 2, 2, [](int x, int y) { return Colors[x + 2 * y]; });
    const std::uint32_t bits = GENERATE(range(0u, 8u));
    const Tests::Pixels pixels = Draw(Load("a.tmx", Tmx(2, Layer(Join(1 + (bits << 29))))));
    // Horizontal with diagonal, the sixth, is a quarter turn clockwise.
    const std::string_view corners[] = {"0123", "0213", "2301", "1302", "1032", "2031", "3210", "3120"};
    for (int at = 0; at < 4; ++at)
        CHECK(pixels.At(at % 2, at / 2) == Colors[corners[bits][static_cast<std::size_t>(at)] - '0']);
}

TEST_CASE_METHOD(ColorScene, "A tall tile stands on its cell's bottom left and is not culled early", "[TileMap]") {
    WriteSheet("tree.png", 16, 200, [](int, int) { return Color::Cyan; });
    const std::string fit = GENERATE("", R"(tilerendersize="grid")");
    const TileMap map =
        Load("a.tmx", Tmx(16, R"(<tileset firstgid="1025" )" + fit +
                                  R"(><tileoffset x="3"/><tile id="1"><image source="tree.png"/></tile></tileset>)" +
                                  Layer("0")));
    map.getLayers()[0].Tiles.Set({1, fit.empty() ? 17 : 5},
                                 Tile(1026));  // The tall one reaches up to y = 18 * 16 - 200.
    const Tests::Pixels pixels = Draw(map);
    CHECK(pixels.Count(Color::Cyan) == (fit.empty() ? 16 * 8 : 16 * 16));
    CHECK(pixels.At(19, 88) == Color::Cyan);
    CHECK(pixels.At(18, 88) == Color::Red);
}

TEST_CASE_METHOD(ColorScene, "Wide tiles overlap in the map's render order", "[TileMap]") {
    const std::string order = GENERATE("right-down", "left-down", "right-up", "left-up");
    WriteSheet("wide.png", 128, 32, [](int x, int) { return Colors[x / 32]; });
    const TileMap map = Load(
        "a.tmx", Tmx(16,
                     R"(<tileset firstgid="5" tilewidth="32" tileheight="32"><image source="wide.png"/></tileset>)" +
                         Layer("5,6,7,8", R"(width="2" height="2")"),
                     "renderorder=\"" + order + "\""));
    CHECK(Draw(map).At(20, 8) == Colors[(order.starts_with("right") ? 1 : 0) + (order.ends_with("down") ? 2 : 0)]);
}

TEST_CASE_METHOD(ColorScene, "Groups pass on offset, tint, opacity, parallax and hiding", "[TileMap]") {
    const TileMap map = Load(
        "a.tmx", Tmx(16,
                     R"(<group name="far" offsetx="10" opacity="0.5" tintcolor="#0000ff" parallaxx="0.5">)" +
                         Layer("3", R"(name="a" offsetx="30")") + "</group>" + Layer("1", R"(name="a" offsety="50")"),
                     R"(parallaxoriginx="64")"));
    const MapLayer& inner = map.GetLayer("far/a");
    Camera.Pan({20, 0});  // The layer moves half as far: from x = 40 to 30.
    Tests::Pixels pixels = Draw(map);
    CHECK(pixels.At(29, 0) == Color::Red);
    CHECK(pixels.At(30, 0).getBProperty() == 128);
    CHECK(pixels.At(45, 0).getGProperty() == 0);
    CHECK(map.PickCell(Camera, inner, {29.5f, 0}) == Point(-1, 0));
    CHECK(map.PickCell(Camera, inner, {30.5f, 0}) == Point(0, 0));

    Camera.Pan({-20, 0});
    Device.Clear(Color::Red);
    map.DrawLayer(Batch, Camera, map.GetLayer("far"));
    CHECK(Device.Read().Count(Color::Red) == 128 * 96 - 256);
    map.GetLayer("far").Visible = false;
    pixels = Draw(map);
    CHECK(pixels.Count(Color::Lime) == 256);
    CHECK(pixels.Count(Color::Red) == 128 * 96 - 256);
}

TEST_CASE_METHOD(ColorScene, "Tile objects stretch, turn about their position and sort by height", "[TileMap]") {
    const TileMap map =
        Load("a.tmx",
             Tmx(16, R"(<objectgroup><object gid="1" x="0" y="20" width="32" height="8"/><object gid="2" x="0" y="18"/>
        <object name="turned" gid="3" x="64" y="40" width="30" height="4" rotation="90"/><object gid="4" x="90" y="90" visible="0"/></objectgroup>)"));
    const Tests::Pixels pixels = Draw(map);
    CHECK(pixels.Count(Color::Lime) == 32 * 8);
    CHECK(pixels.Count(Color::Blue) == 16 * 10);
    CHECK(pixels.Count(Color::White) == 30 * 4);
    CHECK(pixels.At(67, 69) == Color::White);
    CHECK(pixels.Count(Color::Yellow) == 0);
    Device.Clear(Color::Red);
    Batch.Begin();
    map.DrawObject(Batch, *map.FindObject("turned"));
    Batch.End();
    CHECK(Device.Read().At(67, 69) == Color::White);
}

TEST_CASE_METHOD(ColorScene, "An image layer repeats, without its key colour", "[TileMap]") {
    const TileMap map = Load(
        "a.tmx",
        Tmx(16,
            R"(<imagelayer/><imagelayer repeatx="1" offsetx="-6401" offsety="4"><image source="sheet.png" trans="0000ff"/></imagelayer>)"));
    const Tests::Pixels pixels = Draw(map);
    CHECK(pixels.Count(Color::Lime) == 2 * 256);
    CHECK(pixels.Count(Color::Blue) == 0);
    CHECK(pixels.At(62, 4) == Color::Yellow);
    CHECK(pixels.At(63, 4) == Color::Lime);
    MapLayer& layer = map.getLayers()[1];
    layer.RepeatX = false;
    layer.Image.Position.X = 0;
    CHECK(Draw(map).Count(Color::Lime) == 256);
}

TEST_CASE_METHOD(ColorScene, "Animated tiles follow the map's clock", "[TileMap]") {
    const TileMap map =
        Load("a.tmx",
             Tmx(16, R"(<tileset firstgid="11" tilewidth="16" tileheight="16"><image source="sheet.png"/><tile id="0">
        <animation><frame tileid="1" duration="100"/><frame tileid="3" duration="300"/></animation></tile></tileset>)" +
                         Layer("11")));
    for (const int shown : {1, 3, 3, 3, 1}) {
        CHECK(Draw(map).At(0, 0) == Colors[shown]);
        map.Update(0.1f);
    }
}

TEST_CASE_METHOD(MapScene, "LDtk stacks tiles in order, puts its first layer on top and offsets a level once",
                 "[TileMap]") {
    // Tile 0 is lime, tile 1 blue in its left half, and tile 2 white.
    WriteSheet("sheet.png", 24, 8, [](int x, int) { return x / 4 == 3 ? Color::Transparent : Colors[x / 8]; });
    const std::string layer =
        R"({"__identifier":"L","__type":"AutoLayer","__gridSize":8,"__cWid":2,"__cHei":1,"__tilesetDefUid":1,)";
    const TileMap map = Load(
        "a.ldtk",
        R"({"defaultGridSize":8,"defs":{"tilesets":[{"identifier":"T","uid":1,"relPath":"sheet.png","tileGridSize":8,
        "padding":0,"spacing":0,"__cWid":3,"__cHei":1}]},"levels":[{"identifier":"A","worldX":-40,"worldY":-16,"pxWid":16,"pxHei":8,
        "bgRelPath":"sheet.png","__bgPos":{"topLeftPx":[0,10],"scale":[2,1],"cropRect":[8,0,4,8]},"layerInstances":[)" +
            layer +
            R"("__pxTotalOffsetX":8,"pxOffsetX":8,"autoLayerTiles":[{"px":[0,0],"t":0,"f":0},{"px":[0,0],"t":1,"f":1}]},)" +
            layer + R"("gridTiles":[{"px":[0,0],"t":2,"f":0},{"px":[8,0],"t":2,"f":0}]}]}]})");
    Camera.Pan({-40, -16});
    const Tests::Pixels pixels = Draw(map);
    CHECK(pixels.At(7, 0) == Color::White);
    CHECK(pixels.At(8, 0) == Color::Lime);
    CHECK(pixels.At(12, 7) == Color::Blue);
    CHECK(pixels.At(16, 0) == Color::Red);
    CHECK(pixels.At(7, 10) == Color::Blue);
    CHECK(pixels.At(8, 10) == Color::Red);
}

// In the middle 40 x 40 of 256 x 256.
int CountOffInMiddle(const Tests::Pixels& a, const Tests::Pixels& b) {
    int off = 0;
    for (int at = 0; at < 40 * 40; ++at)
        off += a.At(108 + at % 40, 108 + at / 40) != b.At(108 + at % 40, 108 + at / 40);
    return off;
}

TEST_CASE("Culling changes no pixel, in any orientation", "[TileMap]") {
    MapScene scene(256, 256);
    scene.WriteSheet("sheet.png", 96, 40,
                     [](int x, int y) { return (x + y) % 7 < 2 ? Colors[x / 24] : Color::Transparent; });
    const TileMap map = scene.Load(
        "a.tmx",
        Join(
            R"(<map width="1" height="1" tilewidth="16" tileheight="8" hexsidelength="4" orientation=")",
            GENERATE("orthogonal", "isometric", "staggered", "hexagonal"), R"(" staggeraxis=")", GENERATE("x", "y"),
            R"("><tileset firstgid="1" tilewidth="24" tileheight="40"><tileoffset x="-9" y="7"/><image source="sheet.png"/></tileset>)",
            MapScene::Layer("0"), "</map>"));
    System::Random random(4);
    for (int count = 0; count < 900; ++count) {
        map.getLayers()[0].Tiles.Set({random.Next(-30, 30), random.Next(-30, 30)},
                                     Tile(static_cast<std::uint32_t>(random.Next(1, 5) + (random.Next(4) << 30))));
    }
    scene.Camera.setPositionProperty({0, 0});
    const Tests::Pixels whole = scene.Draw(map);
    scene.Device.setViewportProperty({108, 108, 40, 40});
    scene.Camera.setViewport(scene.Device.getViewportProperty());
    const Tests::Pixels part = scene.Draw(map);
    CHECK(CountOffInMiddle(part, whole) == 0);
    CHECK(part.Count(Color::Red) < 256 * 256 - 400);
}

TEST_CASE("Culling changes no pixel among stacked tiles or objects, however they are edited", "[TileMap]") {
    MapScene scene(256, 256);
    scene.WriteSheet("sheet.png", 16, 4, [](int x, int y) { return (x + y) % 3 ? Colors[x / 4] : Color::Transparent; });
    const TileMap map = scene.Load("a.tmx", MapScene::Tmx(4, MapScene::Layer("0") + "<objectgroup/>"));
    TileGrid& tiles = map.getLayers()[0].Tiles;
    System::Random random(5);
    const auto next = [&](int least, int most) { return static_cast<float>(random.Next(least, most)); };
    for (int count = 0; count < 6000; ++count) {
        const Point cell(random.Next(-32, 32), random.Next(-32, 32));
        const Tile tile(static_cast<std::uint32_t>(random.Next(5)));
        count % 10 < 9 ? tiles.Stack({cell, {random.Next(-1, 2), 0}, tile}) : tiles.Set(cell, tile);
        if (count % 60 != 0) continue;
        MapObject& object = map.getLayers()[1].Objects.emplace_back();
        object.Picture = tile;
        object.Position = {next(-90, 90), next(-90, 90)};
        object.Size = Vector2(next(-4, 4), next(0, 2)) * 8;
        object.Pivot = {next(-1, 3), next(-1, 3)};
    }
    std::vector<std::size_t> places;
    tiles.ForEachStacked({-32, -32, 64, 64}, [&](std::size_t place) { places.push_back(place); });
    std::sort(places.begin(), places.end());
    CHECK(std::unique(places.begin(), places.end()) - places.begin() == std::ssize(tiles.getStack()));
    CHECK(places.back() == tiles.getStack().size() - 1);

    scene.Camera.setPositionProperty({0, 0});
    const Tests::Pixels whole = scene.Draw(map);
    scene.Device.setViewportProperty({108, 108, 40, 40});
    scene.Camera.setViewport(scene.Device.getViewportProperty());
    CHECK(CountOffInMiddle(scene.Draw(map), whole) == 0);
}

TEST_CASE_METHOD(ColorScene, "A layer is one draw call of the tiles in view", "[TileMap]") {
    const TileMap map = Load("a.tmx", Tmx(16, Layer("0")));
    const std::vector<Tile> row(1000, Tile(1));
    for (int y = -500; y < 500; ++y) map.getLayers()[0].Tiles.SetRow({-500, y}, row);
    Camera.Pan({8, 8});
    Draw(map);
    Device.Present();
    CHECK(GetStatistics(Device).DrawCalls == 1);
    CHECK(GetStatistics(Device).Sprites == 9 * 7);
}

bool IsNear(Color a, Color b) {
    const auto close = [](int x, int y) { return std::abs(x - y) <= 3; };
    return close(a.getRProperty(), b.getRProperty()) && close(a.getGProperty(), b.getGProperty()) &&
           close(a.getBProperty(), b.getBProperty()) && close(a.getAProperty(), b.getAProperty());
}

TEST_CASE("Real maps match Tiled's own pictures", "[TileMap][external]") {
    int compared = 0;
    for (const auto& row : Tests::ReadCorpus("maps")) {
        INFO(row.at("file"));
        const bool pictured = row.at("reference") != "-";
        Formats::Image expected{64, 64, {}};
        if (pictured)
            expected =
                Formats::DecodeImage(Tests::ReadBytes(Tests::ExternalPath("corpus/maps/" + row.at("reference"))));
        Formats::Premultiply(expected);
        MapScene scene(expected.Width, expected.Height);
        Content::ContentManager content(&scene.Files.Services, Tests::ExternalPath("corpus/maps"));
        const auto map = content.Load<TileMap>(row.at("file"));
        if (!pictured) continue;

        // The pictures have no objects, parallax or repeats, and this one starts at tile (-16, 0).
        for (MapLayer& layer : map.getLayers()) {
            layer.Objects.clear();
            layer.RepeatX = layer.RepeatY = false;
            layer.Parallax = Vector2::One;
        }
        if (row.at("file").ends_with("zlib_infinite.tmx")) scene.Camera.Pan({-16 * 32, 0});
        Graphics::RenderTarget2D target(scene.Device, expected.Width, expected.Height);
        scene.Device.SetRenderTarget(&target);
        scene.Device.Clear(Color::Transparent);
        map.Draw(scene.Batch, scene.Camera);
        scene.Device.SetRenderTarget(nullptr);
        const Tests::Pixels drawn = Tests::ReadPixels(target);
        // The centres of these pixels are 0.0035 outside a tile turned by 120 degrees, and Tiled paints them even so.
        std::vector<Point> painted;
        if (row.at("file").ends_with("60x60x30.tmx")) painted = {{99, 5}, {234, 35}, {99, 185}, {234, 215}};
        int different = 0;
        for (int at = 0; at < drawn.Width * drawn.Height; ++at) {
            const Point pixel(at % drawn.Width, at / drawn.Width);
            if (IsNear(drawn.At(pixel.X, pixel.Y), expected.Pixels[static_cast<std::size_t>(at)])) continue;
            different += std::find(painted.begin(), painted.end(), pixel) == painted.end();
        }
        CHECK(different == 0);
        ++compared;
    }
    CHECK(compared == 9);
}
}  // namespace MapDrawingTests
