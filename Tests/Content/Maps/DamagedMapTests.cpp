#include "Content/DamagedFiles.hpp"
#include "Vantage/TileMap.hpp"

namespace DamagedMapTests {
using Tests::DamagedFiles;
using Vantage::Join;
using Vantage::TileMap;

std::string Tmx(int side, const std::string& body) {
    return Join(R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width=")", side, R"(" height=")", side,
                "\">", body, "</map>");
}

TEST_CASE_METHOD(DamagedFiles, "A Tiled map that claims absurd sizes is refused", "[Damage]") {
    for (const char* data : {R"(encoding="csv">0,0)", R"(><tile/>)", R"(encoding="base64">AAAA)",
                             R"(encoding="base64" compression="zlib">eJwDAAAAAAE=)",
                             R"(encoding="base64" compression="zstd">KLUv/SAAAQAA)"}) {
        const std::string layer = Join("<layer><data ", data, "</data></layer>");
        CheckRefused<TileMap>("a.tmx", Tmx(8192, layer), "67108864");
        CheckRefused<TileMap>("a.tmx", Tmx(16000000, layer), "past the limit");
        CheckRefused<TileMap>("a.tmx", Tmx(2000000000, layer), "outside the limits");
    }
    CheckRefused<TileMap>("a.tmx", Tmx(1, R"(<layer><data><chunk width="16000000" height="16000000"/></data></layer>)"),
                          "past the limit");
    CheckRefused<TileMap>(
        "a.tmx", Tmx(1, R"(<tileset firstgid="1"><tile id="2000000000"><image source="good.png"/></tile></tileset>)"),
        "outside the limits");

    // Each of these shows the whole sheet, and would need a copy of its own.
    Files.Folder.Write("sheet.png", Vantage::Formats::EncodePng(Blank(512, 512)));
    std::string layers;
    for (int count = 0; count < 1100; ++count) layers += R"(<imagelayer><image source="sheet.png"/></imagelayer>)";
    CheckRefused<TileMap>("a.tmx", Tmx(1, layers), "limit of 1024 MiB");
}

TEST_CASE_METHOD(DamagedFiles, "An LDtk project that claims absurd sizes is refused", "[Damage]") {
    CheckRefused<TileMap>("a.ldtk", R"({"defaultGridSize":8,"defs":{"tilesets":[{"identifier":"T","uid":1,
        "relPath":"good.png","tileGridSize":1,"padding":0,"spacing":0,"__cWid":16384,"__cHei":16384}]}})",
                          "smaller than the tileset");
    CheckRefused<TileMap>("a.ldtk", R"({"defaultGridSize":8,"defs":{},"levels":[{"identifier":"A","pxWid":8,"pxHei":8,
        "layerInstances":[{"__identifier":"L","__type":"IntGrid","__gridSize":8,"__cWid":16000000,"__cHei":16000000,
        "intGridCsv":[1]}]}]})",
                          "has 1 values");
}

TEST_CASE_METHOD(DamagedFiles, "Every file of a real map loads or is refused when cut short", "[Damage][external]") {
    CutEveryFileOf<TileMap, Vantage::Xna::Graphics::Texture2D>("maps");
}
}  // namespace DamagedMapTests
