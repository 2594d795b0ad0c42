#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace Tests::FirstSamples {
using Vantage::Xna::Color;
using Vantage::Xna::Rectangle;

constexpr Color Noon(156, 220, 245), Midnight(30, 104, 168), Cream(255, 248, 230), Coral(240, 96, 88);

TEST_CASE("01_Window darkens the sky behind the logo", "[01_Window]") {
    const Frame frame = RunSample("01_Window");
    const Color afternoon = Color::Lerp(Noon, Midnight, 0.305f);  // 1.5 seconds into a day of 8.
    CHECK(frame.Count(afternoon, {0, 0, 800, 176}, 1) == 800 * 176);
    CHECK(frame.Count(Cream, {144, 176, 512, 128}) > 5000);
}

TEST_CASE("01_Window keeps the logo in the middle of a resized window", "[01_Window]") {
    const Frame frame = RunSample("01_Window", "vantage-replay 1\nresize 1200 300\nwait 3\n");
    CHECK(frame.Width == 1200);
    CHECK(frame.Count(Cream) > 5000);
    CHECK(frame.Count(Cream, {344, 86, 512, 128}) == frame.Count(Cream));
}

TEST_CASE("01_Window quits on Escape", "[01_Window]") {
    const Frame frame = RunSample("01_Window", "vantage-replay 1\nwait 2\ntap Escape\nwait 240\n");
    CHECK(frame.Count(Noon, {0, 0, 10, 10}, 1) == 100);  // By the end of the script it would be midnight.
}

TEST_CASE("02_Sprites sails the boat round the island", "[02_Sprites]") {
    const Rectangle east(660, 170, 80, 140), southEast(590, 290, 120, 120);
    const Frame start = RunSample("02_Sprites", "vantage-replay 1\nwait 1\n");
    CHECK(start.Count(Coral, east, 12) > 100);
    CHECK(start.Count(Coral, {660, 170, 14, 140}, 12) == 0);  // Heading south, so it is narrower than it is long.
    CHECK(start.Count(Coral, southEast, 12) == 0);

    const Frame later = RunSample("02_Sprites");
    CHECK(later.Count(Coral, southEast, 12) > 100);
    CHECK(later.Count(Coral, {660, 170, 80, 100}, 12) == 0);
}

TEST_CASE("02_Sprites puts the explorer in front of the chest, then behind it", "[02_Sprites]") {
    const Color hatBand(40, 144, 200);
    const Rectangle chestFront(385, 230, 30, 16);
    const int glow = 40;  // The coin's light falls on both.
    CHECK(RunSample("02_Sprites", "vantage-replay 1\nwait 1\n").Count(hatBand, chestFront, glow) > 20);

    const Frame behind = RunSample("02_Sprites", "vantage-replay 1\nresize 200 200\nwait 189\n");
    const Color wood(184, 124, 76);
    CHECK(behind.Count(wood, {92, 86, 16, 10}, glow) > 40);
}
}  // namespace Tests::FirstSamples
