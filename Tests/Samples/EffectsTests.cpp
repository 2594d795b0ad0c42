#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

TEST_CASE("14_Effects lights what is near the mouse, and Space changes the technique", "[Samples]") {
    const auto warmth = [](Vantage::Xna::Color color) { return color.getRProperty() - color.getBProperty(); };
    const Tests::Frame near = Tests::RunSample("14_Effects", "vantage-replay 1\nresize 900 600\nmove 700 200\nwait 3");
    const Tests::Frame far = Tests::RunSample("14_Effects", "vantage-replay 1\nresize 900 600\nmove 100 500\nwait 3");
    CHECK(near.Width == 900);
    CHECK(near.At(700, 200).getGProperty() > 3 * far.At(700, 200).getGProperty());

    // The fourth technique turns the blue sea brown.
    const Tests::Frame parchment = Tests::RunSample(
        "14_Effects", "vantage-replay 1\nresize 900 600\ntap Space\nwait 2\ntap Space\nwait 2\ntap Space\nwait 2");
    CHECK(warmth(near.At(880, 590)) < -30);
    CHECK(warmth(parchment.At(880, 590)) > 30);
}
