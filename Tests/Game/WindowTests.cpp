#include "Game/GameHelpers.hpp"

static Point ClientSize(const Game& game) {
    const Rectangle bounds = game.getWindowProperty().getClientBoundsProperty();
    return {bounds.Width, bounds.Height};
}

TEST_CASE("The back buffer follows the window, except to a size of nothing", "[Window]") {
    TestGame game;
    std::vector<Point> announced, drawn;
    game.getWindowProperty().ClientSizeChanged += Handler([&] { announced.push_back(ViewportSize(game)); });
    game.OnDraw = [&](const GameTime&) { drawn.push_back(ViewportSize(game)); };
    game.Play("wait 1\nresize 1000 300\nwait 1\nresize 0 0\nwait 1\nminimize\nwait 5\nrestore");
    CHECK(announced == std::vector<Point>{{1000, 300}});
    CHECK(drawn == std::vector<Point>{{800, 480}, {1000, 300}, {1000, 300}, {1000, 300}});
    CHECK(game.Updates == 9);
    CHECK(game.Graphics.getPreferredBackBufferWidthProperty() == 800);
}

TEST_CASE("Full screen and back restores the window, the back buffer and the viewport", "[Window]") {
    TestGame game;
    Prefer(game.Graphics, {800, 600});
    game.Tick();
    const auto& parameters = game.getGraphicsDeviceProperty().getPresentationParametersProperty();
    for (const bool fullScreen : {true, false}) {
        game.Graphics.ToggleFullScreen();
        game.Tick();
        CHECK(parameters.getIsFullScreenProperty() == fullScreen);
        CHECK(parameters.getBoundsProperty() == Rectangle(0, 0, 800, 600));
        CHECK(ClientSize(game) == Point(800, 600));
        CHECK(ViewportSize(game) == Point(800, 600));
    }
}

TEST_CASE("ApplyChanges can be called from a constructor and from events", "[Window]") {
    TestGame game;
    int resets = 0;
    game.Graphics.DeviceReset += Handler([&] { ++resets; });
    Prefer(game.Graphics, {640, 360});
    game.Graphics.ApplyChanges();
    CHECK(ViewportSize(game) == Point(640, 360));

    SECTION("to hold the window to a least size") {
        game.getWindowProperty().ClientSizeChanged += Handler([&] {
            Prefer(game.Graphics, {std::max(ClientSize(game).X, 400), ClientSize(game).Y});
            game.Graphics.ApplyChanges();
        });
        game.Play("resize 100 200\nwait 5");
        CHECK(ClientSize(game) == Point(400, 200));
        CHECK(ViewportSize(game) == Point(400, 200));
        CHECK(resets == 3);
    }
    SECTION("during a reset") {
        game.Graphics.DeviceReset += Handler([&] {
            Prefer(game.Graphics, {300, 100});
            game.Graphics.ApplyChanges();
        });
        game.Graphics.ToggleFullScreen();
        CHECK(ViewportSize(game) == Point(300, 100));
        CHECK(resets == 2);
    }
    SECTION("and with nothing to change it does nothing") {
        game.Tick();
        game.Graphics.ApplyChanges();
        CHECK(resets == 0);
    }
}

TEST_CASE("PreparingDeviceSettings has the last word, and a later profile replaces an early device", "[Window]") {
    TestGame game;
    game.Graphics.ApplyChanges();
    game.Graphics.setGraphicsProfileProperty(Graphics::GraphicsProfile::HiDef);
    game.Graphics.PreparingDeviceSettings += [](System::Object*, const PreparingDeviceSettingsEventArgs& args) {
        args.getGraphicsDeviceInformationProperty().getPresentationParametersProperty().setBackBufferWidthProperty(123);
    };
    game.Tick();
    CHECK(ViewportSize(game) == Point(123, 480));
    CHECK(ClientSize(game) == Point(123, 480));
    CHECK(game.getGraphicsDeviceProperty().getGraphicsProfileProperty() == Graphics::GraphicsProfile::HiDef);
}

TEST_CASE("A game that asks for high density gets every pixel, from LoadContent on", "[Window]") {
    const bool asked = GENERATE(false, true);
    TestGame game;
    Prefer(game.Graphics, {800, 600});
    Vantage::SetHighDensity(game, asked);
    Point atLoad;
    game.OnLoad = [&] { atLoad = ViewportSize(game); };
    game.getWindowProperty().ClientSizeChanged += Handler([&] { CHECK(atLoad != Point()); });
    game.Play("density 2\nwait 1\nresize 400 300\ndensity 1.5");
    CHECK(atLoad == (asked ? Point(1600, 1200) : Point(800, 600)));
    CHECK(ViewportSize(game) == (asked ? Point(600, 450) : Point(400, 300)));
    CHECK(ClientSize(game) == Point(400, 300));
    CHECK(Vantage::GetPixelDensity(game) == (asked ? 1.5f : 1));
    CHECK_THROWS_AS(Vantage::SetHighDensity(game, !asked), System::InvalidOperationException);
}

TEST_CASE("Focus raises each event once, and a game in the background rests", "[Window]") {
    TestGame game;
    std::string events;
    game.Activated += Handler([&] { events += '+'; });
    game.Deactivated += Handler([&] { events += '-'; });
    game.setIsFixedTimeStepProperty(false);
    game.Tick();
    for (const auto what : {SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED}) {
        PushWindowEvent(game, what);
        game.Tick();
        CHECK(game.getIsActiveProperty() == (what == SDL_WINDOWEVENT_FOCUS_GAINED));
    }
    CHECK(events == "+-+");
    CHECK(game.Clock.getTimeSlept() == Milliseconds(20));
}
