#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace AnimationTests {
using namespace Microsoft::Xna::Framework;

constexpr Color Sky(156, 220, 245), Sun(255, 200, 64), Coral(240, 96, 88);

// The filmstrip has a card for each frame, with "#" for the one on show.
std::string Filmstrip(const Tests::Frame& frame) {
    std::string cards;
    for (int x = 28; x < frame.Width && frame.At(x, 146) != Sky; x += 95) cards += frame.At(x, 146) == Sun ? '#' : '-';
    return cards;
}

TEST_CASE("05_Animation runs right and takes a coin", "[Samples]") {
    const Tests::Frame frame = Tests::RunSample("05_Animation");
    CHECK(Filmstrip(frame) == "-------#");  // Half a second into frames of 70 ms.
    CHECK(frame.Count(Coral, {335, 340, 60, 50}, 8) > 100);
    CHECK(frame.Count(Sun, {200, 326, 230, 36}) == 0);
    CHECK(frame.Count(Sun, {436, 326, 48, 48}) > 20);
}

TEST_CASE("05_Animation jumps once and then stands", "[Samples]") {
    CHECK(Filmstrip(Tests::RunSample("05_Animation", "vantage-replay 1\ntap Space\nwait 18\n")) == "---#--");
    CHECK(Filmstrip(Tests::RunSample("05_Animation", "vantage-replay 1\ntap Space\nwait 45\n")) == "#---");
}
}  // namespace AnimationTests
