#include <algorithm>
#include <cmath>
#include <string>

#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace CameraSampleTests {
using Microsoft::Xna::Framework::Color;
using Microsoft::Xna::Framework::Rectangle;

constexpr Color Ink(38, 43, 68), Deep(30, 104, 168), Cream(255, 248, 230), Coral(240, 96, 88), Sun(255, 200, 64);
constexpr Color Plum(156, 96, 200), Grass(128, 200, 96), Leaf(74, 166, 92);

Tests::Frame Play(const std::string& sample, const std::string& commands) {
    return Tests::RunSample(sample, "vantage-replay 1\n" + commands + "\nwait 2\n");
}

Rectangle Around(int x, int y, int reach) { return {x - reach, y - reach, 2 * reach, 2 * reach}; }

TEST_CASE("07_Camera follows the player, and plants the flag under the mouse in a turned view", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("07_Camera");
    CHECK(frame.Count(Coral, Around(400, 244, 12), 20) > 30);  // The player's shirt.
    CHECK(frame.Count(Coral, {514, 285, 28, 25}, 20) > 80);    // The pennant, above the click at (520, 330).
    CHECK(frame.Count(Ink, {0, 428, 800, 4}) == 3200);         // The HUD has not turned.
}

TEST_CASE("07_Camera starts on the player and shows nothing outside the world", "[Samples]") {
    CHECK(Play("07_Camera", "").Count(Coral, Around(400, 244, 12), 20) > 30);
    const Tests::Frame frame = Play("07_Camera", "resize 320 240\npress Up\nwait 260\nhold E 20\ntap Space");
    CHECK(frame.Count(Deep, {0, 0, 320, 188}) > 1000);  // The open sea at the top of the world.
    CHECK(frame.Count(Ink, {0, 0, 320, 188}) < 300);    // The player's outline, but none of the background.
}

TEST_CASE("08_CameraExplorer follows the rover and outlines the picked tile", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("08_CameraExplorer");
    CHECK(frame.Count(Cream, {350, 240, 300, 2}) == 600);  // The top of the dead zone.
    CHECK(frame.Count(Coral, Around(450, 360, 115)) > 1000);
    CHECK(frame.Count(Sun, {600, 420, 150, 110}, 20) > 100);  // The rover, on its leash just below the dead zone.
    CHECK(frame.Count(Cream, {828, 84, 160, 160}) > 200);     // The footprint on the minimap.
}

TEST_CASE("08_CameraExplorer drags the board, and its bounds pull the view back", "[Samples]") {
    const std::string dragToCorner =
        "tap M\nmove 0 0\npress Mouse.Left\nwait 1\nmove 990 690\nwait 1\nrelease Mouse.Left\nwait 1\n";
    const Tests::Frame dragged = Play("08_CameraExplorer", dragToCorner);
    CHECK(dragged.At(209, 100) == Ink);  // The world's left edge has gone from -780 to 210.
    CHECK(dragged.At(210, 100) != Ink);
    const Tests::Frame bounded = Play("08_CameraExplorer", dragToCorner + "tap B");
    CHECK(bounded.Count(Grass, {0, 72, 1000, 576}) + bounded.Count(Leaf, {0, 72, 1000, 576}) == 1000 * 576);
}

TEST_CASE("09_PanAndZoom stretches one axis and selects the cell under the mouse", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("09_PanAndZoom");
    CHECK(frame.At(480, 300) == Coral);
    const double cell = 480.0 / 14 * std::pow(1.12, 6);
    CHECK(frame.Count(Coral, {480, 0, 1, 480}) == Approx(cell).margin(3));
    CHECK(frame.Count(Coral, {0, 300, 800, 1}) == Approx(cell * std::pow(1.12, 5)).margin(3));
}

TEST_CASE("09_PanAndZoom plots an unbroken curve at the deepest zoom", "[Samples]") {
    const Tests::Frame frame =
        Play("09_PanAndZoom", "move 400 240\nwait 1\nwheel 80\nwait 40\npress Y\nwheel -25\nwait 40");
    int columns = 0;
    for (int x = 0; x < frame.Width; ++x) columns += frame.Count(Sun, {x, 0, 1, frame.Height}) > 0 ? 1 : 0;
    CHECK(columns == frame.Width);
}

TEST_CASE("10_Framing keeps the group in view, and glides out to the whole island", "[Samples]") {
    const Tests::Frame group = Tests::RunSample("10_Framing");
    for (const Rectangle third :
         {Rectangle(0, 0, 300, 448), Rectangle(300, 300, 200, 148), Rectangle(500, 0, 300, 220)}) {
        CHECK(group.Count(Sun, third) > 450);  // A whole ring.
    }
    const Tests::Frame island = Play("10_Framing", "tap D3\nwait 56");
    CHECK(island.Count(Deep, {0, 0, 80, 448}) == 80 * 448);
    CHECK(island.At(80, 200) == Cream);  // The world is 640 pixels wide, and centred.
    CHECK(island.At(719, 200) == Cream);
}

TEST_CASE("11_SplitScreen centres each player and points to the other", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("11_SplitScreen");
    CHECK(frame.Count(Ink, {398, 120, 4, 328}) == 4 * 328);
    CHECK(frame.Count(Sun, Around(199, 224, 70)) > 900);
    CHECK(frame.Count(Plum, Around(601, 224, 70)) > 900);
    CHECK(frame.Count(Plum, {340, 120, 58, 200}) > 150);
    CHECK(frame.Count(Sun, {402, 120, 58, 200}) > 150);

    const Tests::Frame stacked = Play("11_SplitScreen", "resize 401 333\ntap Tab");
    CHECK(stacked.Count(Ink, {0, 148, 401, 4}) == 4 * 401);
    CHECK(Play("11_SplitScreen", "tap Tab").Count(Sun, Around(400, 111, 70)) > 900);  // Clear of the minimap.
}

TEST_CASE("12_PixelArt maps the mouse through its bars, and scrolls finely or coarsely", "[Samples]") {
    CHECK(Tests::RunSample("12_PixelArt").Count(Sun, Around(700, 270, 90), 10) > 100);

    // Where the ground changes colour inside a virtual pixel, which is 3 wide and starts at x = 20.
    const auto splitPixels = [](const Tests::Frame& frame) {
        int split = 0;
        for (int x = 20; x < 980; x += 3) split += frame.At(x, 542) != frame.At(x + 2, 542) ? 1 : 0;
        return split;
    };
    const std::string run = "resize 1000 700\nwait 1\nclick 300 300\nhold Right 27";
    const Tests::Frame fine = Play("12_PixelArt", run), coarse = Play("12_PixelArt", "tap Tab\n" + run);
    CHECK(splitPixels(fine) > 20);
    CHECK(splitPixels(coarse) == 0);
    for (const Tests::Frame* frame : {&fine, &coarse}) {
        CHECK(frame->Count(Ink, {0, 620, 1000, 80}) == 80000);
        CHECK(frame->Count(Sun, Around(290, 300, 70), 10) > 100);
    }
}

TEST_CASE("15_Camera3D picks a pillar, and shows the player to all but their own eyes", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("15_Camera3D");
    const auto shirt = [](const Tests::Frame& of) {
        return std::count_if(of.Colors.begin(), of.Colors.end(),
                             [](Color c) { return c.getRProperty() > 2 * c.getGProperty(); });
    };
    CHECK(frame.At(165, 170).getBProperty() > frame.At(165, 170).getGProperty() + 40);  // Plum, not sand.
    CHECK(shirt(frame) > 2000);
    CHECK(shirt(Play("15_Camera3D", "tap D2")) == 0);
    const auto fromAfar = shirt(Play("15_Camera3D", "wait 1\ntap D3\nhold S 30"));
    CHECK(fromAfar > 200);
    CHECK(fromAfar < shirt(frame) / 2);
}
}  // namespace CameraSampleTests
