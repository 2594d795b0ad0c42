#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace TextSampleTests {
using Microsoft::Xna::Framework::Color;
using Microsoft::Xna::Framework::Rectangle;
constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), Sun(255, 200, 64);

TEST_CASE("04_Text wraps its speech to the bubble's width, and aligns it", "[Samples]") {
    const Tests::Frame wide = Tests::RunSample("04_Text", "vantage-replay 1\nwait 2\n");
    const Tests::Frame narrow = Tests::RunSample("04_Text");
    CHECK(narrow.Count(Sun, {150, 30, 500, 100}) > 2000);
    // A row of the bubble's margin, below the text.
    CHECK(wide.Count(Cream, {0, 335, 800, 1}) == 560 + 40);
    CHECK(narrow.Count(Cream, {0, 335, 800, 1}) == 460 + 40);
    CHECK(narrow.Count(Cream, {160, 0, 1, 480}) > wide.Count(Cream, {110, 0, 1, 480}));
    // The last line starts at the left edge until it is centred.
    CHECK(wide.Count(Ink, {120, 301, 15, 23}, 40) > 10);
    CHECK(narrow.Count(Cream, {170, 301, 15, 23}) == 15 * 23);
}

TEST_CASE("16_ManySprites draws more treasure on request, under its statistics", "[Samples]") {
    const Tests::Frame few = Tests::RunSample("16_ManySprites", "vantage-replay 1\ntap Down\nwait 2\n");
    const Tests::Frame many = Tests::RunSample("16_ManySprites");
    const Rectangle middle(0, 20, 800, 420), corner(400, 0, 400, 18);
    CHECK(few.Count(Ink, middle) < 800 * 420 - 30000);
    CHECK(many.Count(Ink, middle) < few.Count(Ink, middle) - 30000);
    CHECK(many.Count(Color::LightSkyBlue, corner) > 500);
    CHECK(many == Tests::RunSample("16_ManySprites"));
}
}  // namespace TextSampleTests
