#include <map>

#include "Game/GameHelpers.hpp"
#include "System/Random.hpp"
#include "Vantage/Seconds.hpp"

namespace {
/// A game with no device, which timing does not need.
struct TimedGame : TestGame {
    TimedGame() { Graphics.Dispose(); }

    /// Stalls, runs one tick, and gives each call's elapsed and total milliseconds.
    std::string TickAfter(double stall) {
        std::string calls;
        const auto note = [&calls](const char* call) {
            return [&calls, call](const GameTime& time) {
                calls += Vantage::Join(call, "(", time.getElapsedGameTimeProperty().getTotalMillisecondsProperty(), ",",
                                       time.getTotalGameTimeProperty().getTotalMillisecondsProperty(),
                                       time.getIsRunningSlowlyProperty() ? ",slow)" : ")");
            };
        };
        OnUpdate = note("U");
        OnDraw = note("D");
        Clock.Advance(Milliseconds(stall));
        Tick();
        return calls;
    }
    void TickUntil(double seconds) {
        while (Vantage::Platform::Now() < TimeSpan::FromSeconds(seconds)) Tick();
    }
    /// Makes each draw wait for the next refresh of a display, give or take some noise.
    void WaitForRefresh(double hertz, double noise) {
        const double now = Vantage::Platform::Now().getTotalSecondsProperty();
        const double next = std::floor((now + noise) * hertz + 1.001) / hertz + (Noise.NextDouble() * 2 - 1) * noise;
        Clock.Advance(TimeSpan::FromSeconds(next - now));
    }
    System::Random Noise{5};
};
}  // namespace

// The reference's sequence, after a first update of no length and with totals that advance after each update.
TEST_CASE("Elapsed and total time can be had as seconds", "[Game]") {
    const GameTime time(Milliseconds(90500), Milliseconds(250));
    CHECK(Vantage::GetElapsedSeconds(time) == 0.25f);
    CHECK(Vantage::GetTotalSeconds(time) == 90.5f);
}

TEST_CASE("A fixed step catches up after a stall, and says when it is running slowly", "[Timing]") {
    TimedGame game;
    game.setTargetElapsedTimeProperty(Milliseconds(100));
    game.OnLoad = [&] { game.Clock.Advance(Milliseconds(300)); };
    CHECK(game.TickAfter(0) == "U(0,0)D(0,0)");
    CHECK(game.TickAfter(0) == "U(100,0)D(100,100)");
    CHECK(game.TickAfter(0) == "U(100,100)D(100,200)");
    CHECK(game.TickAfter(320) == "U(100,200)U(100,300)U(100,400)D(300,500)");
    CHECK(game.TickAfter(900) == "U(100,500)U(100,600)U(100,700)U(100,800)U(100,900)D(500,1000,slow)");
    CHECK(game.TickAfter(0) == "U(100,1000,slow)D(100,1100,slow)");
    game.ResetElapsedTime();
    CHECK(game.TickAfter(320) == "D(0,1100,slow)");
    CHECK(game.TickAfter(0) == "U(100,1100,slow)D(100,1200,slow)");
    for (int tick = 0; tick < 5; ++tick) game.TickAfter(0);
    CHECK(game.TickAfter(0) == "U(100,1700)D(100,1800)");

    game.setTargetElapsedTimeProperty(Milliseconds(2000));  // Longer than any stall that is made up.
    CHECK(game.TickAfter(9000) == "U(2000,1800)D(2000,3800)");
}

TEST_CASE("A variable step is as long as the frame took, up to half a second", "[Timing]") {
    TimedGame game;
    game.setIsFixedTimeStepProperty(false);
    CHECK(game.TickAfter(0) == "U(0,0)D(0,0)");
    CHECK(game.TickAfter(7) == "U(7,0)D(7,7)");
    CHECK(game.TickAfter(5000) == "U(500,7)D(500,507)");
    game.ResetElapsedTime();
    CHECK(game.TickAfter(90) == "U(0,507)D(0,507)");
    CHECK(game.Clock.getTimeSlept() == TimeSpan::Zero);
}

TEST_CASE("An idle game makes 600 updates in 10 seconds and sleeps in between, minimised or not", "[Timing]") {
    const bool minimized = GENERATE(false, true);
    TimedGame game;
    game.Tick();
    if (minimized) PushWindowEvent(game, SDL_WINDOWEVENT_MINIMIZED);
    game.Updates = game.Draws = 0;
    game.TickUntil(10);
    CHECK(std::abs(game.Updates - 600) <= 1);
    CHECK(game.Draws == (minimized ? 0 : 600));
    CHECK(game.Clock.getTimeSlept() == Vantage::Platform::Now());
}

TEST_CASE("A 60 Hz game on a 59.94 Hz display rarely doubles an update and never skips one", "[Timing]") {
    TimedGame game;
    std::map<int, int> framesWithUpdates;
    TimeSpan furthestBehind;
    game.OnDraw = [&](const GameTime& time) {
        ++framesWithUpdates[std::exchange(game.Updates, 0)];
        furthestBehind = std::max(furthestBehind, Vantage::Platform::Now() - time.getTotalGameTimeProperty());
        game.WaitForRefresh(59.94, 0.0002);
    };
    game.TickUntil(60);
    CHECK(framesWithUpdates[1] + framesWithUpdates[2] == game.Draws);
    CHECK(framesWithUpdates[2] <= 5);
    CHECK(furthestBehind < game.getTargetElapsedTimeProperty());
}

TEST_CASE("Stalls and slow updates never starve drawing or quitting", "[Timing]") {
    TimedGame game;
    game.Tick();
    game.Updates = 0;
    game.Clock.Advance(Milliseconds(5000));
    game.Tick();
    CHECK(game.Updates == 29);  // The whole steps in 500 ms.
    CHECK(game.Draws == 2);

    game.OnUpdate = [&](const GameTime&) { game.Clock.Advance(Milliseconds(25)); };
    game.OnDraw = [&](const GameTime&) {
        CHECK(std::exchange(game.Updates, 0) <= 30);
        if (game.Draws == 20) PushWindowEvent(game, SDL_WINDOWEVENT_CLOSE);
    };
    game.Run();
    CHECK(game.Draws == 21);
}

TEST_CASE("A game that resets its elapsed time in every draw still updates", "[Timing]") {
    TimedGame game;
    game.OnDraw = [&](const GameTime&) { game.ResetElapsedTime(); };
    for (int tick = 0; tick < 10; ++tick) game.Tick();
    CHECK(game.Updates == 5);
}

TEST_CASE("On a 144 Hz display only an interpolating game draws more often than it updates", "[Timing]") {
    const bool interpolating = GENERATE(false, true);
    TimedGame game;
    Vantage::SetDrawInterpolation(game, interpolating);
    float before = 0, now = 0;
    std::vector<float> drawn;
    game.OnUpdate = [&](const GameTime&) { before = now++; };
    game.OnDraw = [&](const GameTime&) {
        const float blend = Vantage::GetBlendFactor(game);
        CHECK((interpolating ? blend >= 0 && blend < 1 : blend == 1));
        drawn.push_back(MathHelper::Lerp(before, now, blend));
        game.WaitForRefresh(144, 0);
    };
    game.TickUntil(0.9999);
    CHECK(std::abs(game.Updates - 60) <= 1);
    CHECK(game.Draws == (interpolating ? 144 : game.Updates));
    for (std::size_t i = 1; i < drawn.size(); ++i)
        CHECK(drawn[i] - drawn[i - 1] == Approx(interpolating ? 60.0 / 144 : 1).margin(1e-3));
}
