#pragma once
#include <atomic>
#include <memory>

#include "Game/Pacer.hpp"
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Platform/Events.hpp"

namespace Microsoft::Xna::Framework {
class GraphicsDeviceManager;
}

namespace Vantage::Detail {
class Session;

/// Takes a game from Initialize to UnloadContent, turning each frame of its session into updates and a draw.
class GameLoop {
public:
    explicit GameLoop(Xna::Game& game);
    GameLoop(const GameLoop&) = delete;
    GameLoop& operator=(const GameLoop&) = delete;
    ~GameLoop();

    static GameLoop& Of(const Xna::Game& game) { return *game.loop_; }
    [[nodiscard]] Xna::Game& getGame() const { return game_; }

    void Run();
    void Tick();
    void Exit() { exiting_ = true; }
    /// Lets go of the input and hides the window, without calling the game. From inside the game it is an Exit.
    void Stop();
    void ResetElapsedTime();
    void SuppressDraw() { suppressDraw_ = true; }
    void KeepFrame();
    /// Calls the game's UnloadContent, if it was initialised and that has not been done.
    void UnloadContent();

    /// Whether Initialize has been called, and whether it has returned.
    [[nodiscard]] bool HasStarted() const { return phase_ != Phase::New; }
    [[nodiscard]] bool IsRunning() const { return phase_ == Phase::Running; }

    void setInterpolating(bool interpolating) { interpolating_ = interpolating; }
    [[nodiscard]] float getBlendFactor() const;
    void setHighDensity(bool highDensity);
    [[nodiscard]] float getDensity() const { return game_.window_.density_; }

    /// The game's GraphicsDeviceManager, which follows the window.
    Xna::GraphicsDeviceManager* Manager = nullptr;

private:
    enum class Phase { New, Initializing, Running, Ended };

    template <class Work>
    void Enter(const char* call, Work work);
    void Start();
    void Finish(bool fromRun);
    void RunFrame();
    [[nodiscard]] Pace NextPace() const;
    void Handle(const Platform::Events& events);
    void SetActive(bool active);
    void Resize(Xna::Point size, float density);
    void Update(System::TimeSpan elapsed);
    System::TimeSpan RunFixedUpdates(System::TimeSpan length, System::TimeSpan step);
    void Draw(System::TimeSpan elapsed);

    Xna::Game& game_;
    std::unique_ptr<Session> session_;
    Phase phase_ = Phase::New;
    System::TimeSpan total_, owed_;      // Owed is time that no update has covered yet.
    std::int64_t lag_ = 0;               // Recent extra updates, less the frames since that needed none.
    std::atomic<bool> exiting_ = false;  // Any thread may call Exit.
    bool inside_ = false, updated_ = false, loaded_ = false;
    bool suppressDraw_ = false, minimized_ = false, runningSlowly_ = false, interpolating_ = false;
};
}  // namespace Vantage::Detail
