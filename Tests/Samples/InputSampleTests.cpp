#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

namespace InputSampleTests {
using namespace Microsoft::Xna::Framework;
constexpr Color Sun(255, 200, 64), Slate(110, 116, 144), Ink(38, 43, 68), Coral(240, 96, 88);

bool HasFlagAt(const Tests::Frame& frame, int x, int y) { return frame.Count(Coral, {x, y - 59, 36, 32}, 8) > 100; }

TEST_CASE("03_Input plants flags by key and mouse, and lights the key that is held", "[samples]") {
    const Tests::Frame frame = Tests::RunSample("03_Input");
    CHECK(HasFlagAt(frame, 200, 240));
    CHECK(HasFlagAt(frame, 300, 240));  // 25 steps of 4 pixels on.
    CHECK(HasFlagAt(frame, 560, 130));
    CHECK(HasFlagAt(frame, 660, 330));
    CHECK_FALSE(HasFlagAt(frame, 250, 240));
    CHECK(frame.At(82, 448) == Sun);
    CHECK(frame.At(18, 448) == Slate);
}

TEST_CASE("03_Input obeys a pad, survives a resize and quits on Escape", "[samples]") {
    const Tests::Frame frame = Tests::RunSample("03_Input", R"(
        resize 1000 600
        wait 1
        axis Pad1.LeftY -1
        wait 25
        tap Pad1.A
        wait 25
        tap Escape
        wait 1
        resize 300 300)");
    REQUIRE(frame.Width == 1000);
    CHECK(frame.At(999, 599) == Ink);
    CHECK(HasFlagAt(frame, 200, 344));
}
}  // namespace InputSampleTests
