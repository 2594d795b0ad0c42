#include "Support/Catch.hpp"
#include "Support/RunSample.hpp"

TEST_CASE("06_Sound shows the sound that is playing, and the music until it is paused", "[Samples]") {
    using Vantage::Xna::Color;
    constexpr Color Sun(255, 200, 64), Cream(255, 248, 230), Plum(156, 96, 200);
    const Tests::Frame playing = Tests::RunSample("06_Sound");
    CHECK(playing.At(30, 30) == Cream);
    CHECK(playing.At(254, 30) == Sun);
    CHECK(playing.Count(Plum) > 10'000);

    const Tests::Frame paused =
        Tests::RunSample("06_Sound", "vantage-replay 1\ntap D1\ntap M\nresize 500 400\nwait 30\n");
    CHECK(paused.Width == 500);
    CHECK(paused.At(30, 30) == Cream);
    CHECK(paused.Count(Plum) == 0);
}
