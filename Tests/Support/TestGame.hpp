#pragma once
#include <functional>
#include <string>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Platform/Clock.hpp"
#include "Support/Environment.hpp"
#include "Support/Files.hpp"

namespace Tests {
/// A game that runs in the test's own process, on a fake clock. Step it with Tick, or give it a script to Play.
class TestGame : public Microsoft::Xna::Framework::Game {
public:
    using GameTime = Microsoft::Xna::Framework::GameTime;

    /// Runs the game to the end of a replay script.
    void Play(const std::string& script) {
        const TemporaryFolder folder;
        const ScopedVariable replay("VANTAGE_REPLAY", folder.Write("input.replay", script));
        Run();
    }

    Vantage::Platform::FakeClock Clock;
    Microsoft::Xna::Framework::GraphicsDeviceManager Graphics{this};
    std::function<void()> OnLoad;
    std::function<void(const GameTime&)> OnUpdate, OnDraw;
    int Updates = 0, Draws = 0;  ///< Those that have finished.

protected:
    void LoadContent() override {
        if (OnLoad) OnLoad();
    }
    void Update(GameTime& time) override {
        if (OnUpdate) OnUpdate(time);
        Game::Update(time);
        ++Updates;
    }
    void Draw(const GameTime& time) override {
        if (OnDraw) OnDraw(time);
        Game::Draw(time);
        ++Draws;
    }
};
}  // namespace Tests
