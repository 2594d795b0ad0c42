#include <csignal>
#include <thread>

#include "Game/GameHelpers.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace Tests::Misuse {
/// Gives `Visit` the name of each place where the framework calls the game.
struct VisitedGame final : TestGame {
    struct Part final : DrawableGameComponent {
        explicit Part(VisitedGame& game) : DrawableGameComponent(game), Owner(game) {}
        void LoadContent() override { Owner.Visit("component LoadContent"); }
        void Update(GameTime&) override { Owner.Visit("component Update"); }
        void Draw(const GameTime&) override { Owner.Visit("component Draw"); }
        VisitedGame& Owner;
    };

    explicit VisitedGame(std::function<void(VisitedGame&, const std::string&)> action) : Action(std::move(action)) {
        const auto visit = [this](const char* place) { return Handler([this, place] { Visit(place); }); };
        Graphics.PreparingDeviceSettings += visit("PreparingDeviceSettings");
        Graphics.DeviceCreated += visit("DeviceCreated");
        Graphics.DeviceResetting += visit("DeviceResetting");
        Graphics.DeviceReset += visit("DeviceReset");
        getWindowProperty().ClientSizeChanged += visit("ClientSizeChanged");
        Activated += visit("Activated");
        Deactivated += visit("Deactivated");
        Exiting += visit("Exiting");
        OnLoad = [this] { Visit("LoadContent"); };
        OnUpdate = [this](const GameTime&) { Visit("Update"); };
        OnDraw = [this](const GameTime&) { DrawOnTarget(); };
        Prefer(Graphics, {32, 32});
        getComponentsProperty().Add(std::make_shared<Part>(*this));
    }

    void Visit(const std::string& place) { Action(*this, place); }
    void UnloadContent() override { Visit("UnloadContent"); }
    void DrawOnTarget() {
        Graphics::GraphicsDevice& device = getGraphicsDeviceProperty();
        Graphics::RenderTarget2D target(device, 4, 4);
        Graphics::SpriteBatch batch(device);
        device.SetRenderTarget(&target);
        batch.Begin();
        Visit("Draw, in a batch");
        batch.End();
        device.SetRenderTarget(nullptr);
    }

    std::function<void(VisitedGame&, const std::string&)> Action;
};

inline constexpr const char* EventfulScript = "wait 1\nresize 40 40\nblur\nwait 1";

static std::string AnyPlace() {
    return GENERATE("PreparingDeviceSettings", "DeviceCreated", "component LoadContent", "LoadContent", "Activated",
                    "Update", "component Update", "Draw, in a batch", "component Draw", "DeviceResetting",
                    "DeviceReset", "ClientSizeChanged", "Deactivated", "Exiting", "UnloadContent");
}

static void CheckThatAnotherGameRuns() {
    TestGame next;
    Prefer(next.Graphics, {32, 32});
    next.Play("wait 1");
    CHECK(next.Draws == 1);
}

TEST_CASE("An exception from any override or event leaves Run, and the game can be disposed", "[Game]") {
    const std::string chosen = AnyPlace();
    bool thrown = false;
    VisitedGame game([&](VisitedGame&, const std::string& place) {
        if (place == chosen && !std::exchange(thrown, true)) throw std::domain_error(place);
    });
    CHECK_THROWS_WITH(game.Play(EventfulScript), chosen);
    CheckThatAnotherGameRuns();
    CHECK_NOTHROW(game.Dispose());
}

TEST_CASE("A game may exit, dispose itself or drop its components from any override or event", "[Game]") {
    const std::string chosen = AnyPlace(), act = GENERATE("exit", "dispose", "clear");
    CAPTURE(chosen, act);
    bool done = false;
    VisitedGame game([&](VisitedGame& self, const std::string& place) {
        if (place != chosen || std::exchange(done, true)) return;
        if (act == "exit") self.Exit();
        if (act == "dispose") self.Dispose();
        if (act == "clear") self.getComponentsProperty().Clear();
    });
    try {
        game.Play(EventfulScript);
    } catch (const System::InvalidOperationException& error) {
        CAPTURE(error.what());
        CHECK(act == "dispose");  // What was under way may find the device gone.
    }
    CHECK(done);
    CHECK_FALSE(game.getIsActiveProperty());
}

TEST_CASE("Another thread may end the game", "[Game]") {
    TestGame game;
    Prefer(game.Graphics, {32, 32});
    std::thread other;
    game.OnLoad = [&] { other = std::thread([&] { game.Exit(); }); };
    game.Run();
    other.join();
    CHECK_FALSE(game.getIsActiveProperty());
}

#ifndef _WIN32
TEST_CASE("SIGTERM ends a game in good order, and kills one that hangs or has ended", "[Game]") {
    const auto kills = [] {
        const pid_t child = fork();
        if (child == 0) _exit(std::raise(SIGTERM));
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status);
    };
    const auto testRunners = std::signal(SIGTERM, SIG_DFL);
    TestGame game;
    bool exited = false;
    game.Exiting += Handler([&] { exited = true; });
    game.OnUpdate = [&](const GameTime&) {
        std::raise(SIGTERM);
        CHECK_FALSE(kills());
        game.Clock.Advance(Milliseconds(1000));
        CHECK(kills());
    };
    game.Play("wait 100");
    CHECK(exited);
    CHECK(game.Updates == 1);
    CHECK(kills());
    std::signal(SIGTERM, testRunners);
}
#endif
}  // namespace Tests::Misuse
