#include "Support/Catch.hpp"
#include "Support/Files.hpp"
#include "Support/RunSample.hpp"

TEST_CASE("A program written for another XNA port compiles unchanged and draws its world", "[external]") {
    using Vantage::Xna::Color;
    const Tests::Pixels world = Tests::LoadPixels(Tests::SourcePath("Content/Sprites/world_background.png"));
    const Tests::Pixels player = Tests::LoadPixels(Tests::SourcePath("Content/Sprites/player.png"));

    // The player starts at (1600, 1200) and walks 250 units a second. The camera settles 24 right of it and 32 below.
    const int seconds = GENERATE(0, 1);
    const std::string walk = seconds == 0 ? "" : "hold Right 60\n";
    const Tests::Frame frame = Tests::RunSample("PortedProgram", "vantage-replay 1\nwait 2\n" + walk + "wait 150\n");
    REQUIRE(frame.Width == 800);
    REQUIRE(frame.Height == 600);

    const Vantage::Xna::Rectangle sprite(400 - 24, 300 - 32, player.Width, player.Height);
    int wrong = 0;
    for (int y = 0; y < frame.Height; ++y) {
        for (int x = 0; x < frame.Width; ++x) {
            const Color over = sprite.Contains(x, y) ? player.At(x - sprite.X, y - sprite.Y) : Color::Transparent;
            if (over.getAProperty() != 0 && over.getAProperty() != 255) continue;
            const Color expected = over.getAProperty() != 0 ? over : world.At(1224 + 250 * seconds + x, 932 + y);
            wrong += 1 - frame.Count(expected, {x, y, 1, 1}, 4);
        }
    }
    CHECK(wrong == 0);
}
