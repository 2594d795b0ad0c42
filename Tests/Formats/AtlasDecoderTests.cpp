#include "Formats/Atlases/AtlasDecoder.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"

namespace AtlasDecoderTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;

AtlasData Decode(const std::string& text) { return Formats::DecodeAtlas(Formats::AsBytes(text)).Data; }

const std::string Frame = R"({"frame":{"x":0,"y":0,"w":4,"h":2}})";

TEST_CASE("Frames keyed by name keep the file's order, duplicates included", "[Atlas]") {
    const AtlasData data = Decode("\xEF\xBB\xBF{\"frames\":{\"z\":" + Frame + ",\r\n\"z\":" + Frame +
                                  R"(,"a":{"frame":{"x":1,"y":2,"w":3,"h":4},
        "rotated":true,"spriteSourceSize":{"x":5,"y":6},"sourceSize":{"w":10,"h":20},"pivot":{"x":0.5,"y":1}}},"animations":{"go":["a","z"]}})");
    REQUIRE(data.Frames.size() == 3);
    CHECK(data.Frames[2].Source == Rectangle(1, 2, 4, 3));
    CHECK(data.Frames[2].Trim == Point(5, 6));
    CHECK(data.Frames[2].Pivot == Vector2(5, 20));
    CHECK(data.Animations.at(0).Frames == std::vector{2, 0});
    CHECK_THROWS_WITH(Formats::CheckAtlasFits(data, {4, 8}), ContainsSubstring("\"a\""));
}

TEST_CASE("A bad or unsupported atlas is refused with its cause", "[Atlas]") {
    const auto tagged = [](const std::string& tag) {
        return "{\"frames\":[" + Frame + "],\n\"meta\":{\"frameTags\":[{\"name\":\"run\",\"from\":0," + tag + "}]}}";
    };
    CHECK(Decode(tagged(R"("to":0,"repeat":"3")")).Animations.at(0).Repeat == 3);
    CHECK_THROWS_WITH(Decode(tagged(R"("to":1)")), ContainsSubstring("line 2: the tag \"run\" covers frames 0 to 1"));
    CHECK_THROWS_WITH(Decode(tagged(R"("to":0,"direction":"sideways")")), ContainsSubstring("sideways"));
    CHECK_THROWS_WITH(Decode(tagged(R"("to":0,"repeat":"often")")), ContainsSubstring("not a count"));
    CHECK_THROWS_WITH(Decode(R"({"frames":[]})"), ContainsSubstring("no frames"));
    CHECK_THROWS_WITH(Decode(R"({"textures":[]})"), ContainsSubstring("several textures"));
    CHECK_THROWS_WITH(Decode(R"({"frames":[{"triangles":[]}]})"), ContainsSubstring("polygons"));
    CHECK_THROWS_WITH(Decode(R"({"frames":[{"frame":{"x":2147483647,"y":0,"w":1,"h":1}}]})"),
                      ContainsSubstring("limit of 16384"));
}

TEST_CASE("Real atlases give their expected values", "[Atlas][external]") {
    int checked = 0;
    for (auto row : Tests::ReadCorpus("atlases")) {
        INFO(row["file"]);
        const std::string text = Tests::ReadText(row["path"]);
        const AtlasData data = Decode(text);
        std::vector<int> words;
        int rotated = 0;
        int trimmed = 0;
        int milliseconds = 0;
        for (const AtlasFrame& frame : data.Frames) {
            const Rectangle& at = frame.Source;
            const Point size = frame.Rotated ? Point(at.Height, at.Width) : Point(at.Width, at.Height);
            words.insert(words.end(), {at.X, at.Y, size.X, size.Y, frame.Rotated, frame.Trim.X, frame.Trim.Y,
                                       frame.Size.X, frame.Size.Y});
            rotated += frame.Rotated;
            trimmed += size != frame.Size;
            milliseconds += frame.Milliseconds;
        }
        std::string tags;
        for (const AtlasAnimation& tag : data.Animations) {
            constexpr const char* directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
            tags += Join(tags.empty() ? "" : ",", tag.Name, ':', tag.Frames.front(), '-', tag.Frames.back(), ':',
                         directions[static_cast<int>(tag.Direction)]);
        }
        CHECK(Join(data.Frames.size(), ' ', rotated, ' ', trimmed, ' ', data.Animations.size()) ==
              Join(row["frames"], ' ', row["rotated"], ' ', row["trimmed"], ' ', row["tags"]));
        if (row["duration_ms"] != "-") CHECK(Join(milliseconds) == row["duration_ms"]);
        CHECK(Tests::CrcOf(words) == row["crc_frames"]);
        CHECK((tags.empty() ? "-" : tags) == row["tag_list"]);
        ++checked;
    }
    CHECK(checked == 5);
}
}  // namespace AtlasDecoderTests
