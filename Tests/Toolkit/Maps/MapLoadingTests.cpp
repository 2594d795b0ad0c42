#include <cmath>

#include "Support/Catch.hpp"
#include "System/InvalidOperationException.hpp"
#include "Toolkit/Maps/MapScene.hpp"
#include "Vantage/HotReload.hpp"
#include "Vantage/Preloader.hpp"

namespace MapLoadingTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;

struct LoadingScene : Tests::MapScene {
    LoadingScene() {
        WriteSheet("sheet.png", 16, 8, [](int x, int) { return x < 8 ? Color::Lime : Color::Blue; });
    }
};

TEST_CASE_METHOD(LoadingScene, "A map finds its files in any letter case and with either slash, also in the background",
                 "[TileMap]") {
    Files.Folder.Write("Sets/Été.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="..\SHEET.PNG"/>
        <tile id="1"><properties><property name="deep" value="true"/></properties></tile></tileset>)");
    Files.Folder.Write("Maps/Bay.tmj", R"({"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"source":"..\\sets\\Été.TSX"}],"layers":[{"type":"tilelayer","name":"sea","data":[2]}]})");
    Preloader preloader(Files.Content);
    preloader.Add<TileMap>("maps\\bay");
    preloader.Finish();
    const auto map = Files.Content.Load<TileMap>("Maps/Bay");
    CHECK(Draw(map).Count(Color::Blue) == 64);
    CHECK(map.GetProperties(map.GetLayer("sea").Tiles.Get({0, 0})).GetBool("deep"));
    CHECK_FALSE(map.GetProperties(Tile()).GetBool("deep"));
}

TEST_CASE_METHOD(LoadingScene, "A map follows its files, and a broken one keeps the old map", "[TileMap]") {
    const TileMap map = Load("a.tmx", Tmx(8, Layer("1")));
    const MapLayer& layer = map.getLayers()[0];
    int errors = 0;
    HotReload reload(Files.Content, [&](const std::exception&) { ++errors; });
    Files.Folder.Write("a.tmx", Tmx(8, Layer("2,2", R"(width="2" height="1")")));
    CHECK(reload.ReloadChanged() == 1);
    CHECK(Draw(map).Count(Color::Blue) == 128);

    WriteSheet("sheet.png", 40, 40, [](int x, int y) { return x < 16 ? Color::Yellow : Color(x, y, x * y); });
    CHECK(reload.ReloadChanged() == 1);
    CHECK(Draw(map).Count(Color::Yellow) == 128);
    CHECK(map.getRevision() == 2);
    CHECK(layer.Tiles.Get({1, 0}) == Tile(2));

    Files.Folder.Write("a.tmx", Tmx(8, Layer("1")).substr(0, 90));
    CHECK(reload.ReloadChanged() + reload.ReloadChanged() == 0);
    CHECK(errors == 1);
    Files.Content.Unload();
    CHECK(Draw(map).Count(Color::Yellow) == 128);
}

TEST_CASE_METHOD(LoadingScene, "A bad map names the asset, the file and the cause, and leaves the manager usable",
                 "[TileMap]") {
    Files.Folder.Write("set.tsx", "<tileset tilewidth=\"8\" tileheight=\"8\">\n<tileoffset x=\"left\"/></tileset>");
    CHECK_THROWS_WITH(Load("a.tmx", Tmx(8, R"(<tileset firstgid="9" source="set.tsx"/>)")),
                      ContainsSubstring("Load<TileMap>(\"a.tmx\")") && ContainsSubstring("in \"set.tsx\": line 2"));
    CHECK_THROWS_WITH(Load("b.tmx", Tmx(8, R"(<tileset firstgid="9" source="gone.tsx"/>)")),
                      ContainsSubstring("gone.tsx"));
    CHECK_THROWS_AS(Load("c.tmx", Tmx(8, R"(<tileset firstgid="9" source="c.tmx"/>)")), Content::ContentLoadException);
    CHECK_THROWS_WITH(Load("d.tmx", ""), ContainsSubstring("empty"));
    CHECK(Draw(Load("a.tmx", Tmx(8, Layer("1")))).Count(Color::Lime) == 64);
}

TEST_CASE_METHOD(LoadingScene, "Misusing a map is explained or harmless", "[TileMap]") {
    const TileMap map = Load("a.tmx", Tmx(8, Layer("1", R"(name="ground")")));
    CHECK_THROWS_AS(TileMap().Draw(Batch, Camera), System::InvalidOperationException);
    CHECK_THROWS_WITH(map.GetLayer("round"), ContainsSubstring("It has \"ground\"."));
    CHECK_THROWS_AS(map.Update(-1), std::invalid_argument);
    CHECK_FALSE(map.FindObject("nobody"));

    MapLayer& ground = map.GetLayer("ground");
    ground.Parent = 0;
    ground.Tiles.Set({1, 0}, Tile(999999));
    CHECK(Draw(map).Count(Color::Red) == 128 * 96 - 64);
    ground.Grid.Origin.X = NAN;
    CHECK_THROWS_AS(Draw(map), std::invalid_argument);
    ground.Grid.Origin.X = 0;
    CHECK(Draw(map).Count(Color::Lime) == 64);
}
}  // namespace MapLoadingTests
