#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace TileMapsTests {
using namespace Microsoft::Xna::Framework;

constexpr Color Wood(184, 124, 76), Grass(128, 200, 96), Sun(255, 200, 64), Coral(240, 96, 88);

// A cell is 40 pixels square, and these are right of the pier.
constexpr Rectangle FirstCell(360, 338, 40, 40), SecondCell(400, 338, 40, 40), ThirdCell(440, 338, 40, 40);

TEST_CASE("13_TileMaps draws the island and lays planks where it is clicked", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("13_TileMaps");
    CHECK(frame.Count(Grass, 2) > 40000);
    CHECK(frame.Count(Wood, FirstCell, 30) > 900);
    CHECK(frame.Count(Wood, SecondCell, 30) > 900);
    CHECK(frame.Count(Wood, ThirdCell, 30) == 0);
    CHECK(frame.Count(Sun, ThirdCell) > 300);
}

TEST_CASE("13_TileMaps lifts planks again, and builds on nothing solid", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample(
        "13_TileMaps", "vantage-replay 1\nclick 420 357\nwait 2\nclick 420 357\nwait 2\nclick 380 157\nwait 2\n");
    CHECK(frame.Count(Wood, SecondCell, 30) == 0);
    CHECK(frame.Count(Wood, {360, 138, 40, 40}, 30) == 0);
    CHECK(frame.Count(Coral, {360, 138, 40, 40}) > 300);
}
}  // namespace TileMapsTests
