#include "Content/LoadTimer.hpp"
#include "Support/Catch.hpp"
#include "Toolkit/Maps/MapScene.hpp"

namespace MapTimings {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;
using Tests::LeastTime;
using Tests::ListOf;

struct TimedScene : Tests::MapScene {
    TimedScene() : MapScene(1280, 720) {
        WriteSheet("sheet.png", 256, 256, [](int x, int y) { return Color(x, y, 255); });
    }
};

TEST_CASE_METHOD(TimedScene, "Frame time against the size of the map", "[.][timings]") {
    for (const int side : {100, 4096}) {
        const TileMap map = Load(Join(side, ".tmx"), Tmx(16, Layer("0")));
        std::vector<Tile> row(static_cast<std::size_t>(side));
        for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = Tile(1 + x % 256);
        for (int y = 0; y < side; ++y) map.getLayers()[0].Tiles.SetRow({0, y}, row);
        Camera.setPositionProperty(Vector2(static_cast<float>(side) * 8));
        double call = 1e9;
        Color pixel;
        const double frame = LeastTime(60, [&] {
            Device.Clear(Color::Red);
            call = std::min(call, LeastTime(1, [&] { map.Draw(Batch, Camera); }));
            const Rectangle corner(0, 0, 1, 1);
            Device.GetBackBufferData(&corner, &pixel, 0, 1);  // Waits for the drawing.
        });
        CHECK(pixel.getBProperty() == 255);
        std::printf("%4d x %-4d Draw %.3f ms, frame %.2f ms\n", side, side, call, frame);
    }
}

TEST_CASE_METHOD(TimedScene, "Loading time against the size of the map", "[.][timings]") {
    const int rows = GENERATE(100, 1000);
    const int cells = rows * 100;
    const auto id = [](int index) { return Join(1 + index * 7 % 255); };
    const auto timeCells = [&](const char* name, const std::string& text) {
        const auto map = Tests::TimeLoad<TileMap>(Files, name, cells, text);
        CHECK(map.getLayers().back().Tiles.getBounds() == Rectangle(0, 0, 100, rows));
    };
    timeCells("csv.tmx", Tmx(16, Layer(ListOf(cells, ",", id), Join(R"(width="100" height=")", rows, '"'))));
    timeCells("array.tmj", Join(R"({"orientation":"orthogonal","tilewidth":16,"tileheight":16,"width":100,
        "tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"image":"sheet.png"}],"height":)",
                                rows, R"(,"layers":[{"type":"tilelayer","data":[)", ListOf(cells, ",", id), "]}]}"));

    const std::string tiles = ListOf(cells, ",", [&](int at) {
        return Join("{\"px\":[", at % 100 * 16, ',', at / 100 * 16, R"(],"src":[0,0],"f":0,"d":[0],"a":1,"t":)", id(at),
                    '}');
    });
    timeCells("tiles.ldtk", R"({"defaultGridSize":16,"defs":{"tilesets":[{"identifier":"T","uid":1,
        "relPath":"sheet.png","tileGridSize":16,"padding":0,"spacing":0,"__cWid":16,"__cHei":16}]},
        "levels":[{"identifier":"A","pxWid":1600,"pxHei":16000,"layerInstances":[{"__identifier":"L","__type":"Tiles",
        "__gridSize":16,"__cWid":100,"__cHei":1000,"__tilesetDefUid":1,"gridTiles":[)" +
                                tiles + "]}]}]}");

    const std::string objects = ListOf(cells / 10, "", [&](int index) {
        return Join("<object gid=\"", id(index), "\" x=\"", index,
                    R"("><properties><property name="a" value="1"/></properties></object>)");
    });
    const auto map = Tests::TimeLoad<TileMap>(Files, "objects.tmx", cells / 10,
                                              Tmx(16, "<objectgroup>" + objects + "</objectgroup>"));
    CHECK(std::ssize(map.getLayers()[0].Objects) == cells / 10);
}
}  // namespace MapTimings
