#include "Game/Allocations.hpp"
#include "Game/GameHelpers.hpp"
#include "Microsoft/Xna/Framework/Input/GamePad.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "System/Random.hpp"
#include "Vantage/FrameStatistics.hpp"

namespace {
/// Folds all that it can sense into the colour that it draws.
struct SensitiveGame : TestGame {
    SensitiveGame() {
        OnUpdate = [this](const GameTime& time) {
            Mix(time.getElapsedGameTimeProperty().getTicksProperty() + time.getIsRunningSlowlyProperty());
            Mix(Input::Keyboard::GetState().GetHashCode());
            Mix(Input::Mouse::GetState().GetHashCode());
            Mix(getIsActiveProperty());
            Mix(Dice.Next());
            Mix(Vantage::GetStatistics(getGraphicsDeviceProperty()).FrameTime.getTicksProperty());
        };
        OnDraw = [this](const GameTime&) {
            Mix(std::lround(Vantage::GetBlendFactor(*this) * 1e6f));
            getGraphicsDeviceProperty().Clear(Color(Hash & 255, Hash >> 8 & 255, Hash >> 16 & 255, 0));
        };
    }
    void Mix(std::int64_t value) { Hash = static_cast<int>((Hash * 31LL + value) % 16'777'213); }

    System::Random Dice;
    int Hash = 0;
};

void PushAnyInput(const Game& game, System::Random& random) {
    SDL_Event event{};
    switch (random.Next(6)) {
        case 0:
            return PushWindowEvent(game,
                                   random.Next(2) == 0 ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
        case 1:
            event.type = SDL_MOUSEMOTION;
            event.motion.x = random.Next(800);
            break;
        case 2:
            event.type = SDL_MOUSEWHEEL;
            event.wheel.preciseY = static_cast<float>(random.NextDouble());
            break;
        default:
            event.type = random.Next(2) == 0 ? SDL_KEYDOWN : SDL_KEYUP;
            event.key.keysym.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + random.Next(3));
    }
    SDL_PushEvent(&event);
}
}  // namespace

TEST_CASE("VANTAGE_FRAMES runs that many steps without sleeping, and gives the same picture each time",
          "[Unattended]") {
    const Tests::TemporaryFolder folder;
    const Tests::ScopedVariable frames("VANTAGE_FRAMES", "30");
    for (const char* name : {"a.png", "b é.png"}) {
        const Tests::ScopedVariable screenshot("VANTAGE_SCREENSHOT", folder.Path(name));
        SensitiveGame game;
        game.Run();
        CHECK(game.Updates == 30);
        CHECK(game.Draws == 30);
        CHECK(game.Clock.getTimeSlept() == TimeSpan::Zero);
        const Color last(game.Hash & 255, game.Hash >> 8 & 255, game.Hash >> 16 & 255);
        CHECK(Tests::LoadPixels(folder.Path(name)).Count(last) == 800 * 480);
    }
    CHECK(Tests::ReadBytes(folder.Path("a.png")) == Tests::ReadBytes(folder.Path("b é.png")));
}

TEST_CASE("A replay reproduces the last frame of an uneven run", "[Unattended]") {
    const std::string step = GENERATE("fixed", "variable", "interpolated");
    const Tests::TemporaryFolder folder;
    const auto run = [&](const char* variable, const std::function<void(TestGame&)>& play) {
        const Tests::ScopedVariable script(variable, folder.Path("run.replay"));
        const Tests::ScopedVariable screenshot("VANTAGE_SCREENSHOT", folder.Path("frame.png"));
        SensitiveGame game;
        Prefer(game.Graphics, {64, 48});
        game.setIsFixedTimeStepProperty(step != "variable");
        Vantage::SetDrawInterpolation(game, step == "interpolated");
        play(game);
        game.Run();
        return std::tuple(game.Updates, game.Draws, Tests::ReadBytes(folder.Path("frame.png")));
    };
    const auto recorded = run("VANTAGE_RECORD", [](TestGame& game) {
        System::Random random(1);
        for (int frame = 0; frame < 150; ++frame) {
            game.Tick();
            while (random.Next(3) != 0) PushAnyInput(game, random);
            game.Clock.Advance(TimeSpan::FromTicks(random.Next(frame % 40 == 0 ? 9'000'000 : 300'000)));
        }
        PushWindowEvent(game, SDL_WINDOWEVENT_CLOSE);
    });
    CHECK(std::get<1>(recorded) == 150);
    CHECK((run("VANTAGE_REPLAY", [](TestGame&) {}) == recorded));
}

TEST_CASE("A recording is whole when the game fails", "[Unattended]") {
    const Tests::TemporaryFolder folder;
    const Tests::ScopedVariable record("VANTAGE_RECORD", folder.Path("run.replay"));
    TestGame game;
    game.OnUpdate = [&](const GameTime&) {
        if (game.Updates < 11) return;
        CHECK(Tests::ReadText(folder.Path("run.replay")) == "vantage-replay 1\nresize 99 88\nwait 12\n");
        throw std::domain_error("failed");
    };
    CHECK_THROWS_AS(game.Play("resize 99 88\nwait 100"), std::domain_error);
}

TEST_CASE("A file that cannot be read or written is named", "[Unattended]") {
    const Tests::TemporaryFolder folder;
    const Tests::ScopedVariable frames("VANTAGE_FRAMES", "1");
    for (const char* variable : {"VANTAGE_REPLAY", "VANTAGE_RECORD", "VANTAGE_SCREENSHOT"}) {
        const Tests::ScopedVariable path(variable, folder.Path("absent/file"));
        CHECK_THROWS_WITH(TestGame().Run(), ContainsSubstring("absent/file"));
    }
}

TEST_CASE("Input of any kind allocates nothing in a steady frame", "[Game]") {
    SensitiveGame game;
    DrawableGameComponent back(game), front(game);
    front.setDrawOrderProperty(1);
    game.getComponentsProperty().Add(&front);
    game.getComponentsProperty().Add(&back);
    System::Random random(2);
    const auto play = [&] {
        const std::int64_t before = Tests::AllocationsSoFar();
        for (int frame = 0; frame < 30; ++frame) {
            game.Tick();
            Input::GamePad::GetState(PlayerIndex::One);
            PushAnyInput(game, random);
        }
        return Tests::AllocationsSoFar() - before;
    };
    CHECK(play() > 0);
    CHECK(play() == 0);
}
