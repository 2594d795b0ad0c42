#include "Content/LoadTimer.hpp"
#include "Formats/Images/Image.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Support/Catch.hpp"
#include "Support/TestDevice.hpp"
#include "Support/XnbWriter.hpp"
#include "Vantage/Atlas.hpp"

namespace LoadTimings {
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Vantage;
using Tests::ListOf;
using Tests::TimeLoad;

TEST_CASE("Loading time against the size of the file", "[.][timings]") {
    Tests::TestDevice device;
    Tests::TestContent files(&device);
    files.Folder.Write("sheet.png", Formats::EncodePng({64, 64, std::vector<Xna::Color>(4096)}));
    const int scale = GENERATE(1, 10);

    const int glyphs = 1000 * scale;
    const auto timeFont = [&](const char* name, const std::string& text) {
        CHECK(std::ssize(TimeLoad<SpriteFont>(files, name, glyphs, text).getCharactersProperty()) == glyphs);
    };
    const auto characters = [&](const char* before, const char* after) {
        return ListOf(glyphs, "\n", [&](int index) {
            return Join(before, "char id=\"", 32 + index,
                        R"(" x="0" y="0" width="8" height="8" xoffset="0" yoffset="0" xadvance="8")", after);
        });
    };
    timeFont("text.fnt", "common lineHeight=8\npage id=0 file=sheet.png\n" + characters("", ""));
    timeFont("xml.fnt", Join(R"(<font><common lineHeight="8"/><page id="0" file="sheet.png"/>)", characters("<", "/>"),
                             "</font>"));
    const std::string table = ListOf(glyphs, ",", [](int index) {
        return Join("{\"char\":", 32 + index, R"(,"source":[0,0,8,8],"crop":[0,0,8,8],"kerning":[0,8,0]})");
    });
    timeFont("a.font.json", R"({"texture":"sheet","glyphs":[)" + table + "]}");

    const int count = 200 * scale;
    const std::string frames = ListOf(count, ",", [](int index) {
        return Join('"', index, R"(":{"frame":{"x":0,"y":0,"w":8,"h":8},"spriteSourceSize":{"x":0,"y":0,"w":8,"h":8},
            "sourceSize":{"w":8,"h":8},"duration":100})");
    });
    const auto atlas = TimeLoad<Atlas>(files, "sheet.json", count, "{\"frames\":{" + frames + "}}");
    CHECK(std::ssize(atlas.getData().Frames) == count);

    const int height = 512 * scale;
    const std::vector<std::uint8_t> pixels(static_cast<std::size_t>(512 * height) * 4, 128);
    const auto xnb = Tests::XnbWriter::Texture(0, 512, height, {pixels}).File();
    CHECK(TimeLoad<Texture2D>(files, "color.xnb", 512 * height, xnb).getHeightProperty() == height);
}
}  // namespace LoadTimings
