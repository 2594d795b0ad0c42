#include "Game/GameHelpers.hpp"
#include "Microsoft/Xna/Framework/Graphics/NoSuitableGraphicsDeviceException.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/LaunchParameters.hpp"
#include "Platform/Upkeep.hpp"

namespace {
/// Calls, in the reference table's notation.
struct Trace {
    void Add(const std::string& call) { Text += (Text.empty() ? "" : " ") + call; }
    template <class Base>
    void Around(const std::string& call, Base base) {
        Add(call);
        const std::size_t end = Text.size();
        base();
        if (Text.size() > end) Text.insert(end, "{") += " }";
    }
    std::string Take() { return std::exchange(Text, {}); }
    std::string Text;
};

struct TracedComponent : DrawableGameComponent {
    TracedComponent(Game& game, Trace& trace, std::string name, int updateOrder = 0, int drawOrder = 0)
        : DrawableGameComponent(game), Log(trace), Name(std::move(name)) {
        setUpdateOrderProperty(updateOrder);
        setDrawOrderProperty(drawOrder);
    }
    void Initialize() override {
        Log.Around(Name + ".Initialize", [this] { DrawableGameComponent::Initialize(); });
    }
    void LoadContent() override { Log.Add(Name + ".LoadContent"); }
    void UnloadContent() override { Log.Add(Name + ".UnloadContent"); }
    void Draw(const GameTime&) override { Log.Add(Name + ".Draw"); }
    void Dispose(bool disposing) override {
        Log.Around(Name + ".Dispose", [&] { DrawableGameComponent::Dispose(disposing); });
    }
    void Update(GameTime&) override {
        Log.Add(Name + ".Update");
        if (Once) std::exchange(Once, nullptr)();
    }

    Trace& Log;
    std::string Name;
    std::function<void()> Once;
};

struct TracedGame : Game {
    TracedGame() {
        for (TracedComponent* component : {&A, &B, &C}) getComponentsProperty().Add(component);
        const auto note = [this](const char* event) { return Handler([this, event] { Log.Add(event); }); };
        Manager.PreparingDeviceSettings += note("on:PreparingDeviceSettings");
        Manager.DeviceCreated += note("on:DeviceCreated");
        Manager.DeviceResetting += note("on:DeviceResetting");
        Manager.DeviceReset += note("on:DeviceReset");
        Manager.DeviceDisposing += note("on:DeviceDisposing");
        Exiting += note("on:Exiting");
        Disposed += note("on:Disposed");
    }
    void Initialize() override {
        Log.Around("Initialize", [this] { Game::Initialize(); });
    }
    void LoadContent() override {
        Log.Add("LoadContent");
        getComponentsProperty().Add(&L);
    }
    void UnloadContent() override { Log.Add("UnloadContent"); }
    void BeginRun() override { Log.Add("BeginRun"); }
    void EndRun() override { Log.Add("EndRun"); }
    void OnActivated(System::Object*, const System::EventArgs&) override { Log.Add("OnActivated"); }
    void OnExiting(System::Object* sender, const System::EventArgs& args) override {
        Log.Around("OnExiting", [&] { Game::OnExiting(sender, args); });
    }
    void Update(GameTime& time) override {
        Ticks.push_back(Log.Take());
        Draws = true;
        Steps.at(Ticks.size() - 1)();
        Log.Around("Update", [&] { Game::Update(time); });
    }
    bool BeginDraw() override { return Log.Add("BeginDraw"), Draws; }
    void Draw(const GameTime& time) override {
        Log.Around("Draw", [&] { Game::Draw(time); });
    }
    void EndDraw() override { Log.Add("EndDraw"); }

    Vantage::Platform::FakeClock Clock;
    Trace Log;
    GraphicsDeviceManager Manager{this};
    TracedComponent A{*this, Log, "A", 5, 0}, B{*this, Log, "B", 1, 9}, C{*this, Log, "C", 5, 0},
        D{*this, Log, "D", 6, 6}, L{*this, Log, "L", 7, 7};
    std::vector<std::function<void()>> Steps;
    std::vector<std::string> Ticks;  // What happened before each update.
    bool Draws = true;
};
}  // namespace

TEST_CASE("A game calls its overrides, components and events in XNA's order", "[Game]") {
    TracedGame game;
    const auto show = [&](bool shown) {
        game.A.setEnabledProperty(shown);
        game.C.setVisibleProperty(shown);
    };
    game.Steps = {[] {},
                  [&] { show(false); },
                  [&] {
                      show(true);
                      game.B.setUpdateOrderProperty(5);
                      game.B.setDrawOrderProperty(0);
                  },
                  [&] {
                      game.A.Once = [&] {
                          game.getComponentsProperty().Add(&game.D);
                          game.getComponentsProperty().Remove(&game.C);
                      };
                  },
                  [&] { game.SuppressDraw(); },
                  [&] { game.Draws = false; },
                  [&] { game.Exit(); }};
    game.Run();
    CHECK(game.Ticks == std::vector{Observed("Run, up to"), Observed("A tick."), Observed("Update sets A"),
                                    Observed("Update restores"), Observed("A.Update adds"),
                                    Observed("Update calls SuppressDraw"), Observed("BeginDraw returns")});
    // UnloadContent moves from Dispose to the end of Run, since a destructor could not call it.
    CHECK(game.Log.Take() == Observed("Update calls Exit") + " UnloadContent");

    Prefer(game.Manager, {320, 200});
    game.Manager.ApplyChanges();
    CHECK(game.Log.Take() == Observed("ApplyChanges to"));
    CHECK(ViewportSize(game) == Point(320, 200));

    game.Dispose();
    std::string disposal = Observed("Dispose after Run");
    CHECK(game.Log.Take() == disposal.erase(disposal.rfind(" UnloadContent"), 14));
    CHECK_THROWS_AS(game.Run(), System::ObjectDisposedException);
}

TEST_CASE("A new game has XNA's defaults", "[Game]") {
    TestGame game;
    const DrawableGameComponent component(game);
    const GraphicsDeviceManager& manager = game.Graphics;
    const auto flag = [](bool value) { return std::string(value ? "true" : "false"); };
    const auto ticks = [](TimeSpan value) { return std::to_string(value.getTicksProperty()); };
    using namespace Graphics;
    const std::map<std::string, std::string> ours = {
        {"InactiveSleepTime", ticks(game.getInactiveSleepTimeProperty())},
        {"IsActive", flag(game.getIsActiveProperty())},
        {"IsFixedTimeStep", flag(game.getIsFixedTimeStepProperty())},
        {"IsMouseVisible", flag(game.getIsMouseVisibleProperty())},
        {"TargetElapsedTime", ticks(game.getTargetElapsedTimeProperty())},
        {"Window.AllowUserResizing", flag(game.getWindowProperty().getAllowUserResizingProperty())},
        {"DefaultBackBufferWidth", std::to_string(GraphicsDeviceManager::DefaultBackBufferWidth)},
        {"DefaultBackBufferHeight", std::to_string(GraphicsDeviceManager::DefaultBackBufferHeight)},
        {"GraphicsProfile", manager.getGraphicsProfileProperty() == GraphicsProfile::Reach ? "Reach" : "?"},
        {"IsFullScreen", flag(manager.getIsFullScreenProperty())},
        {"PreferMultiSampling", flag(manager.getPreferMultiSamplingProperty())},
        {"PreferredBackBufferFormat",
         manager.getPreferredBackBufferFormatProperty() == SurfaceFormat::Color ? "Color" : "?"},
        {"PreferredBackBufferHeight", std::to_string(manager.getPreferredBackBufferHeightProperty())},
        {"PreferredBackBufferWidth", std::to_string(manager.getPreferredBackBufferWidthProperty())},
        {"PreferredDepthStencilFormat",
         manager.getPreferredDepthStencilFormatProperty() == DepthFormat::Depth24 ? "Depth24" : "?"},
        {"SynchronizeWithVerticalRetrace", flag(manager.getSynchronizeWithVerticalRetraceProperty())},
        {"SupportedOrientations",
         manager.getSupportedOrientationsProperty() == DisplayOrientation::Default ? "Default" : "?"},
        {"DrawOrder", std::to_string(component.getDrawOrderProperty())},
        {"Visible", flag(component.getVisibleProperty())},
        {"Enabled", flag(component.getEnabledProperty())},
        {"UpdateOrder", std::to_string(component.getUpdateOrderProperty())},
        {"TotalGameTime", ticks(GameTime().getTotalGameTimeProperty())},
        {"ElapsedGameTime", ticks(GameTime().getElapsedGameTimeProperty())},
        {"IsRunningSlowly", flag(GameTime().getIsRunningSlowlyProperty())}};
    std::size_t checked = 0;
    for (const auto& row : Tests::ReadTable(Tests::SourcePath("Tests/Reference/constants.tsv"))) {
        const bool mine = row[0].find("Game") != std::string::npos || row[0].starts_with("GraphicsDeviceManager");
        if (!mine || row[1] == "Content.RootDirectory") continue;
        CHECK(row[1] + " " + ours.at(row[1]) == row[1] + " " + row[2]);
        ++checked;
    }
    CHECK(checked == ours.size());
    CHECK(game.getContentProperty().getRootDirectoryProperty() ==
          "Content");  // XNA's is empty, and every game sets this.
}

TEST_CASE("Misusing a game throws what XNA throws", "[Game]") {
    TestGame game;
    GameComponent component(game);
    CHECK(game.Graphics.getGraphicsDeviceProperty() == nullptr);
    CHECK_THROWS_WITH(game.getGraphicsDeviceProperty(), ContainsSubstring("no device yet"));
    CHECK_THROWS_AS(Game().getGraphicsDeviceProperty(), System::InvalidOperationException);
    CHECK_THROWS_AS(game.setTargetElapsedTimeProperty(TimeSpan::Zero), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(game.setInactiveSleepTimeProperty(Milliseconds(-1)), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(game.Graphics.setPreferredBackBufferWidthProperty(0), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(GraphicsDeviceManager(&game), System::ArgumentException);

    GameComponentCollection& components = game.getComponentsProperty();
    CHECK_FALSE(components.Remove(&component));
    components.Add(&component);
    CHECK_THROWS_AS(components.Add(&component), System::ArgumentException);
    CHECK_THROWS_AS(components.Add(nullptr), System::ArgumentException);
    CHECK_THROWS_AS(components[1], System::ArgumentOutOfRangeException);
    static_assert(!std::is_assignable_v<decltype(components[0]), IGameComponent*>);

    GameServiceContainer& services = game.getServicesProperty();
    CHECK(services.GetService<IUpdateable>() == nullptr);
    services.AddService<IUpdateable>(&component);
    CHECK(services.GetService<IUpdateable>() == &component);
    CHECK_THROWS_AS(services.AddService<IUpdateable>(&component), System::ArgumentException);

    game.OnUpdate = [&](const GameTime&) { game.Tick(); };
    CHECK_THROWS_WITH(game.Run(), ContainsSubstring("from inside"));
    CHECK_THROWS_WITH(game.Run(), ContainsSubstring("has ended"));
}

TEST_CASE("Components may be destroyed at any moment", "[Game]") {
    Trace log;
    std::unique_ptr<TracedComponent> outlivesGame;
    TestGame game;
    GameComponentCollection& components = game.getComponentsProperty();
    auto shared = std::make_shared<TracedComponent>(game, log, "Shared");
    auto victim = std::make_unique<TracedComponent>(game, log, "Victim");
    outlivesGame = std::make_unique<TracedComponent>(game, log, "Last");
    const std::weak_ptr<TracedComponent> watcher = shared;
    shared->Once = [&, self = shared.get()] {
        victim = nullptr;
        components.Remove(self);
        log.Add(self->Name + ".StillAlive");
    };
    components.Add(std::move(shared));
    components.Add(victim.get());
    components.Add(outlivesGame.get());
    game.OnUpdate = [&](const GameTime&) { log.Take(); };
    game.Tick();
    CHECK(log.Take() == "Shared.Update Shared.StillAlive Last.Update Last.Draw");
    CHECK(watcher.expired());
    CHECK(components.getCountProperty() == 1);
}

TEST_CASE("One game runs at a time, and an exception leaves the way clear for the next", "[Game]") {
    Graphics::Texture2D survivor;
    int endings = 0;
    const Vantage::Platform::Upkeep upkeep([](TimeSpan) {}, [&] { ++endings; });
    TestGame first;
    Game second;
    first.OnLoad = [&] { survivor = Graphics::Texture2D(first.getGraphicsDeviceProperty(), 2, 2); };
    first.OnDraw = [&](const GameTime&) {
        CHECK_THROWS_WITH(second.Tick(), ContainsSubstring("another game is running"));
        throw std::domain_error("from Draw");
    };
    CHECK_THROWS_AS(first.Play("press A"), std::domain_error);
    CHECK(endings == 1);
    CHECK(Input::Keyboard::GetState() == Input::KeyboardState());
    second.Tick();
    CHECK(second.getIsActiveProperty());
}

TEST_CASE("A game may dispose itself, and its manager may outlive it", "[Game]") {
    TestGame game;
    game.OnDraw = [&](const GameTime&) { game.Dispose(); };
    game.Run();
    CHECK(game.Draws == 1);

    auto other = std::make_unique<Game>();
    GraphicsDeviceManager manager(other.get());
    other = nullptr;
    CHECK(manager.getGraphicsDeviceProperty() == nullptr);
    CHECK_THROWS_AS(manager.ApplyChanges(), System::ObjectDisposedException);
}

TEST_CASE("With no usable OpenGL, Run throws an exception that names the cause", "[Game]") {
    const Tests::ScopedVariable windowed("VANTAGE_HEADLESS", "0");
    const Tests::ScopedVariable driver("SDL_VIDEODRIVER", "dummy");
    CHECK_THROWS_AS(TestGame().Run(), Graphics::NoSuitableGraphicsDeviceException);
    CHECK_THROWS_WITH(TestGame().Run(), ContainsSubstring("OpenGL") && ContainsSubstring("dummy"));
}

TEST_CASE("Launch parameters split at the first colon", "[Game]") {
    const LaunchParameters parameters({"/level:3", "--map:C:\\a", "-debug", "level:4", "--"});
    CHECK(parameters == std::map<std::string, std::string>{{"level", "3"}, {"map", "C:\\a"}, {"debug", ""}});
}
