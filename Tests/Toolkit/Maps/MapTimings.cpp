// Prints the figures in docs/tile-maps.md. Run: ToolkitTests "[map-timings]"
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "Support/Catch.hpp"
#include "Toolkit/Maps/MapScene.hpp"
#include "Vantage/Atlas.hpp"

namespace MapTimings {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;

// The least processor time of several runs, in milliseconds.
template <class Work>
double Time(int runs, Work work) {
    double least = 1e9;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

template <class Item>
std::string List(int count, const char* separator, Item item) {
    std::string text;
    for (int index = 0; index < count; ++index) text += (index ? separator : "") + item(index);
    return text;
}

struct TimedScene : Tests::MapScene {
    TimedScene() : MapScene(1280, 720) {
        WriteSheet("sheet.png", 256, 256, [](int x, int y) { return Color(x, y, 0); });
    }

    template <class T>
    void TimeLoad(const std::string& name, int count, const std::string& text) {
        Files.Folder.Write(name, text);
        const double time = Time(5, [&] {
            Files.Content.Unload();
            static_cast<void>(Files.Content.Load<T>(name));
        });
        std::printf("%-12s %8d items %7zu KB %8.2f ms\n", name.c_str(), count, text.size() / 1000, time);
    }
};

TEST_CASE_METHOD(TimedScene, "Frame time against the size of the map", "[.][map-timings]") {
    for (const int side : {100, 4096}) {
        const TileMap map = Load(Join(side, ".tmx"), Tmx(16, Layer("0")));
        std::vector<Tile> row(static_cast<std::size_t>(side));
        for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = Tile(1 + x % 256);
        for (int y = 0; y < side; ++y) map.getLayers()[0].Tiles.SetRow({0, y}, row);
        Camera.setPositionProperty(Vector2(static_cast<float>(side) * 8));
        double call = 1e9;
        const double frame = Time(60, [&] {
            Device.Clear(Color::Red);
            call = std::min(call, Time(1, [&] { map.Draw(Batch, Camera); }));
            Color pixel;
            const Rectangle corner(0, 0, 1, 1);
            Device.GetBackBufferData(&corner, &pixel, 0, 1);  // Waits for the drawing.
        });
        std::printf("%4d x %-4d Draw %.3f ms, frame %.2f ms\n", side, side, call, frame);
    }
}

TEST_CASE_METHOD(TimedScene, "Loading time against the size of the file", "[.][map-timings]") {
    for (const int rows : {100, 1000}) {
        const int cells = rows * 100;
        const auto id = [](int index) { return Join(1 + index * 7 % 255); };
        const std::string size = Join(R"(width="100" height=")", rows, '"');
        TimeLoad<TileMap>("csv.tmx", cells, Tmx(16, Layer(List(cells, ",", id), size)));
        TimeLoad<TileMap>(
            "array.tmj", cells,
            Join(
                R"({"orientation":"orthogonal","tilewidth":16,"tileheight":16,"width":100,"height":)", rows,
                R"(,"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"image":"sheet.png"}],"layers":[{"type":"tilelayer","data":[)",
                List(cells, ",", id), "]}]}"));
        TimeLoad<TileMap>("objects.tmx", cells / 10,
                          Tmx(16, "<objectgroup>" + List(cells / 10, "", [&](int index) {
                                      return Join(
                                          "<object gid=\"", id(index), "\" x=\"", index,
                                          R"("><properties><property name="a" value="1"/></properties></object>)");
                                  }) + "</objectgroup>"));
        TimeLoad<TileMap>(
            "tiles.ldtk", cells,
            Join(R"({"defaultGridSize":16,"defs":{"tilesets":[{"identifier":"T","uid":1,"relPath":"sheet.png",
            "tileGridSize":16,"padding":0,"spacing":0,"__cWid":16,"__cHei":16}]},"levels":[{"identifier":"A","pxWid":1600,"pxHei":16000,"layerInstances":[
            {"__identifier":"L","__type":"Tiles","__gridSize":16,"__cWid":100,"__cHei":1000,"__tilesetDefUid":1,"gridTiles":[)",
                 List(cells, ",",
                      [&](int at) {
                          return Join("{\"px\":[", at % 100 * 16, ',', at / 100 * 16,
                                      R"(],"src":[0,0],"f":0,"d":[0],"a":1,"t":)", id(at), '}');
                      }),
                 "]}]}]}"));
        TimeLoad<Atlas>(
            "sheet.json", rows * 2,
            "{\"frames\":{" + List(rows * 2, ",", [](int index) {
                return Join(
                    '"', index,
                    R"(":{"frame":{"x":0,"y":0,"w":8,"h":8},"spriteSourceSize":{"x":0,"y":0,"w":8,"h":8},"sourceSize":{"w":8,"h":8},"duration":100})");
            }) + "}}");
    }
}
}  // namespace MapTimings
