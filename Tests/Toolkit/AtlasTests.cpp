#include <cmath>

#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"
#include "System/InvalidOperationException.hpp"
#include "Toolkit/SheetScene.hpp"
#include "Vantage/AnimationPlayer.hpp"
#include "Vantage/HotReload.hpp"
#include "Vantage/Preloader.hpp"

namespace AtlasTests {
using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Vantage;

struct AtlasScene : Tests::SheetScene {
    // Four frames of 100, 100, 300 and 100 ms.
    Atlas LoadHero(const std::string& meta) {
        WriteSheet("hero.png", 4, 1, [](int, int) { return Color::White; });
        WriteHero(meta);
        return Files.Content.Load<Atlas>("Hero");
    }
    void WriteHero(const std::string& meta) {
        std::string frames;
        for (int x = 0; x < 4; ++x)
            frames += Join(x ? "," : "", R"("hero )", x, R"(.png":{"frame":{"x":)", x,
                           R"(,"y":0,"w":1,"h":1},"duration":)", x == 2 ? 300 : 100, "}");
        Files.Folder.Write("hero.json", R"({"frames":{)" + frames + R"(},"meta":{)" + meta + "}}");
    }
};

std::string Tag(const std::string& rest) { return R"("frameTags":[{"name":"run","from":0,)" + rest + "}]"; }

// The frame shown at each tenth of a second, and a "!" once finished.
std::string Trace(AnimationPlayer player, int steps) {
    std::string frames;
    for (int step = 0; step < steps; ++step) {
        frames += Join(player.getFrameIndex(), player.getIsFinished() ? "!" : "");
        player.Update(0.1f);
    }
    return frames;
}

TEST_CASE_METHOD(AtlasScene, "Frames of 100, 100 and 300 ms loop in 500 ms", "[AnimationPlayer]") {
    AnimationPlayer player(LoadHero(Tag(R"("to":2)")));
    CHECK(Trace(player, 8) == "01222301");  // All the frames, until Play.
    player.Play("run");
    CHECK(Trace(player, 11) == "01222012220");
    player.Update(3600.125f);
    player.Play("run");
    CHECK(player.getFrameIndex() == 1);
    player.Restart();
    player.Play("run", 1);
    CHECK(Trace(player, 7) == "012222!2!");
    player.Update(1e38f);
    CHECK(player.getIsFinished());
}

TEST_CASE_METHOD(AtlasScene, "A tag plays in its direction, as often as it says", "[AnimationPlayer]") {
    const auto [tag, frames] =
        GENERATE(table<std::string, std::string>({{R"("to":3,"direction":"pingpong")", "012223222101"},
                                                  {R"("to":3,"direction":"pingpong_reverse")", "322210122232"},
                                                  {R"("to":3,"direction":"reverse")", "322210322210"},
                                                  {R"("to":3,"direction":"pingpong","repeat":"2")", "012223222100!"},
                                                  {R"("to":0,"direction":"pingpong")", "000000000000"}}));
    AnimationPlayer player(LoadHero(Tag(tag)));
    player.Play("run");
    CHECK(Trace(player, 12) == frames);
}

TEST_CASE_METHOD(AtlasScene, "Trimmed and rotated frames draw the same pixels as plain ones", "[Atlas]") {
    // An 8x6 picture with pixels in (1, 2, 4, 3): whole at x = 0, trimmed at x = 10, and also turned at x = 20.
    const auto art = [](int x, int y) {
        return Rectangle(0, 0, 4, 3).Contains(x, y) ? Color(60 * x, 100 * y, 255) : Color::Transparent;
    };
    WriteSheet("a.png", 24, 6, [&](int x, int y) {
        return x < 10 ? art(x - 1, y - 2) : x < 20 ? art(x - 10, y) : art(y, 22 - x);
    });
    const std::string trim = R"(,"spriteSourceSize":{"x":1,"y":2},"sourceSize":{"w":8,"h":6}})";
    Files.Folder.Write("a.json",
                       R"({"frames":[{"frame":{"x":0,"y":0,"w":8,"h":6}},{"frame":{"x":10,"y":0,"w":4,"h":3})" + trim +
                           R"(,{"rotated":true,"frame":{"x":20,"y":0,"w":4,"h":3})" + trim + "]}");
    const auto atlas = Files.Content.Load<Atlas>("a");
    const auto effects = static_cast<SpriteEffects>(GENERATE(0, 1, 2, 3));
    const float rotation = GENERATE(0.0f, 3.14159265f);
    const auto draw = [&](int frame) {
        Device.Clear(Color::Black);
        Batch.Begin(SpriteSortMode::Deferred, nullptr, &SamplerState::PointClamp, nullptr, nullptr);
        atlas.Draw(Batch, atlas.GetFrame(frame), {60, 40}, Color::White, rotation, {3, 5}, {2, 3}, effects);
        Batch.End();
        return Device.Read();
    };
    const Tests::Pixels plain = draw(0);
    CHECK(plain.Count(Color::Black) == 128 * 96 - 8 * 9);
    CHECK(draw(1).CountOff(plain) == 0);
    CHECK(draw(2).CountOff(plain) == 0);
}

TEST_CASE_METHOD(AtlasScene, "A grid sheet is cut row by row, and takes animations", "[Atlas]") {
    const Atlas atlas(Device.Solid(Color::White, 30, 20),
                      {.FrameSize = {8, 8}, .Milliseconds = 200, .Margin = 1, .Spacing = 2});
    CHECK(atlas.getData().Frames.size() == 6);
    CHECK(atlas.GetFrame(5).Source == Rectangle(21, 11, 8, 8));
    atlas.AddAnimation({"blink", {5, 0}});
    AnimationPlayer player(atlas);
    player.Play("blink");
    CHECK(Trace(player, 5) == "55005");
    CHECK_THROWS_AS(atlas.AddAnimation({"bad", {6}}), std::out_of_range);
    CHECK_THROWS_AS(atlas.AddAnimation({"bad", {}}), std::invalid_argument);
    CHECK_THROWS_AS(Atlas(atlas.getTexture(), {{0, 8}}), std::invalid_argument);
    CHECK_THROWS_AS(Atlas(atlas.getTexture(), {{31, 8}}), std::invalid_argument);
}

TEST_CASE_METHOD(AtlasScene, "Frames and slices are found by name, and misuse is explained", "[Atlas]") {
    const Atlas atlas = LoadHero(Tag(R"("to":1)") + R"(,"image":"C:\\art\\old.png","slices":[{"name":"hit","keys":[
        {"frame":1,"bounds":{"x":1,"y":2,"w":3,"h":4}},
        {"frame":3,"bounds":{"x":0,"y":0,"w":9,"h":9},"center":{"x":3,"y":3,"w":3,"h":3},"pivot":{"x":4,"y":8}}]}])");
    CHECK(&atlas.GetFrame("hero 2") == &atlas.GetFrame("hero 2.png"));
    CHECK_FALSE(atlas.FindSlice("hit", 0));
    CHECK(atlas.FindSlice("hit", 2)->Bounds == Rectangle(1, 2, 3, 4));
    CHECK(atlas.FindSlice("hit", 3)->Center == Rectangle(3, 3, 3, 3));
    CHECK(atlas.FindSlice("hit", 3)->Pivot == Point(4, 8));
    AnimationPlayer player(atlas);
    CHECK_THROWS_WITH(player.Play("walk"), ContainsSubstring("no animation \"walk\". It has \"run\"."));
    CHECK_THROWS_AS(player.Update(NAN), std::invalid_argument);
    CHECK_THROWS_AS(atlas.GetFrame(-1), std::out_of_range);
    CHECK_THROWS_AS(AnimationPlayer().getFrame(), System::InvalidOperationException);
}

TEST_CASE_METHOD(AtlasScene, "A reloaded atlas reaches its players, and a broken one is kept out", "[Atlas]") {
    const Atlas atlas = LoadHero(Tag(R"("to":1)"));
    atlas.AddAnimation({"own", {3}});
    AnimationPlayer player(atlas);
    player.Play("run");
    const AtlasFrame& kept = atlas.GetFrame(2);
    std::string errors;
    HotReload reload(Files.Content, [&](const std::exception& error) { errors += error.what(); });
    WriteHero(Tag(R"("to":1,"direction":"reverse")"));
    CHECK(reload.ReloadChanged() == 1);
    CHECK(Trace(player, 3) == "101");
    CHECK(kept.Milliseconds == 300);
    CHECK(atlas.GetAnimation("own").Frames.size() == 1);

    WriteSheet("hero.png", 2, 9, [](int, int) { return Color::White; });
    CHECK(reload.ReloadChanged() == 0);
    CHECK_THAT(errors, ContainsSubstring("not within the 2x9 image"));
    CHECK(atlas.getTexture().getWidthProperty() == 4);
}

TEST_CASE("Real atlases load with their images", "[Atlas][external]") {
    Tests::SheetScene scene;
    Content::ContentManager content(&scene.Files.Services, Tests::ExternalPath("corpus/atlases"));
    const auto rows = Tests::ReadCorpus("atlases");
    Preloader preloader(content);
    for (const auto& row : rows) preloader.Add<Atlas>(row.at("file"));
    preloader.Finish();
    for (const auto& row : rows) {
        CHECK(content.Load<Atlas>(row.at("file")).getTexture().getBoundsProperty() ==
              Rectangle(0, 0, std::stoi(row.at("width")), std::stoi(row.at("height"))));
    }
}
}  // namespace AtlasTests
