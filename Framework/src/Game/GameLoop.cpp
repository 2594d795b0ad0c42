#include "Game/GameLoop.hpp"

#include <utility>

#include "Game/Session.hpp"
#include "Input/InputState.hpp"
#include "Microsoft/Xna/Framework/Graphics/NoSuitableGraphicsDeviceException.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Platform/Upkeep.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/ScopedValue.hpp"
#include "System/Seeds.hpp"
#include "System/Text.hpp"
#include "Vantage/GameOptions.hpp"

namespace Vantage::Detail {
using System::TimeSpan;

static int gamesAlive = 0;

GameLoop::GameLoop(Xna::Game& game) : game_(game) {
    if (gamesAlive++ == 0) RestartDefaultSeeds();
}

GameLoop::~GameLoop() {
    if (--gamesAlive == 0) GetInputHub().Settings = {};
}

// Every way into the game's code passes through here, so that however it leaves, another game can run.
template <class Work>
void GameLoop::Enter(const char* call, Work work) {
    if (game_.disposed_) throw System::ObjectDisposedException(Join(call, ": the game is disposed. Make a new one."));
    if (inside_) throw System::InvalidOperationException(Join(call, " cannot be called from inside the same game."));
    if (phase_ == Phase::New) session_ = std::make_unique<Session>();
    try {
        const ScopedValue inside(inside_, true);
        work();
    } catch (...) {
        Stop();
        throw;
    }
    if (exiting_) Stop();
}

void GameLoop::Run() {
    try {
        Enter("Game::Run", [this] {
            if (phase_ == Phase::Ended)
                throw System::InvalidOperationException("Game::Run: the game has ended. Make a new one.");
            Start();
            game_.BeginRun();
            while (!exiting_) RunFrame();
            Finish(true);
        });
    } catch (const Xna::Graphics::NoSuitableGraphicsDeviceException& error) {
        if (!game_.ShowMissingRequirementMessage(error)) throw;
    }
}

void GameLoop::Tick() {
    Enter("Game::Tick", [this] {
        if (phase_ == Phase::Ended) return;
        Start();
        if (!exiting_) RunFrame();
        if (exiting_ || session_->IsSpent()) Finish(false);
    });
}

void GameLoop::Start() {
    if (phase_ != Phase::New) return;
    if (auto* manager = game_.services_.GetService<Xna::IGraphicsDeviceManager>()) manager->CreateDevice();
    phase_ = Phase::Initializing;
    Xna::GameWindow& window = game_.window_;
    Handle(session_->Open(window.Open()));
    window.announcedSize_ = window.size_;
    window.announcedDensity_ = window.density_;
    loaded_ = true;
    game_.Initialize();
    phase_ = Phase::Running;
    window.quiet_ = false;
    window.native_->setVisible(!exiting_);
}

void GameLoop::Finish(bool fromRun) {
    exiting_ = true;
    session_->SaveScreenshot(game_.FindDevice());
    game_.OnExiting(&game_, System::EventArgs::Empty);
    if (fromRun) game_.EndRun();
    UnloadContent();
}

void GameLoop::Stop() {
    exiting_ = true;
    if (inside_) return;
    phase_ = Phase::Ended;
    game_.active_ = false;
    session_ = nullptr;
    if (game_.window_.native_) game_.window_.native_->setVisible(false);
}

void GameLoop::UnloadContent() {
    if (std::exchange(loaded_, false)) game_.UnloadContent();
}

void GameLoop::RunFrame() {
    if (!updated_) SetActive(true);
    GetInputHub().Settings.Modes.MouseVisible = game_.mouseVisible_;
    const Pace pace = NextPace();
    const bool fixedStep = game_.fixedTimeStep_;
    const std::optional<TimeSpan> length = session_->NextFrame(pace);
    Handle(session_->getEvents());
    if (!length) Exit();
    if (exiting_) return;

    if (!updated_ || !fixedStep) {
        const TimeSpan elapsed = std::exchange(updated_, true) ? *length : TimeSpan::Zero;
        owed_ = TimeSpan::Zero;
        runningSlowly_ = false;
        Update(elapsed);
        Draw(elapsed);
    } else {
        const TimeSpan covered = RunFixedUpdates(*length, pace.Step);
        Draw(interpolating_ ? *length : covered);
    }
}

Pace GameLoop::NextPace() const {
    Pace pace{game_.targetElapsedTime_, game_.fixedTimeStep_ && !interpolating_, {}, {}};
    if (!game_.active_ || minimized_) pace.Rest = game_.inactiveSleepTime_;
    if (game_.fixedTimeStep_ && interpolating_) {
        // A little under one refresh: it never holds back a display that paces the game, and stops a spin if none does.
        const int rate = game_.window_.native_->getRefreshRate();
        pace.Shortest = TimeSpan::FromSeconds(0.9 / (rate > 0 ? rate : 240));
    }
    return pace;
}

TimeSpan GameLoop::RunFixedUpdates(TimeSpan length, TimeSpan step) {
    const TimeSpan before = total_;
    std::int64_t updates = 0;
    for (owed_ += length; owed_ >= step && !exiting_; ++updates) {
        owed_ -= step;
        Update(step);
    }

    constexpr std::int64_t slowLag = 5, mostLag = 30;
    if (updates > 1) lag_ = std::min(lag_ + updates - 1, mostLag);
    runningSlowly_ = lag_ >= (runningSlowly_ ? 1 : slowLag);
    if (updates == 1 && lag_ > 0) --lag_;
    return total_ - before;
}

void GameLoop::Update(TimeSpan elapsed) {
    InputHub& input = GetInputHub();
    input.State.Step(total_ + elapsed, input.Settings);
    Platform::Upkeep::RunAll(elapsed);
    Xna::GameTime time(total_, elapsed, runningSlowly_);
    game_.Update(time);
    total_ += elapsed;
}

void GameLoop::Draw(TimeSpan elapsed) {
    if (std::exchange(suppressDraw_, false) || exiting_ || minimized_ || !game_.BeginDraw()) return;
    game_.Draw(Xna::GameTime(total_, elapsed, runningSlowly_));
    game_.EndDraw();
}

void GameLoop::Handle(const Platform::Events& events) {
    InputHub& input = GetInputHub();
    Xna::GameWindow& window = game_.window_;
    for (const Platform::Event& event : events) {
        input.State.Apply(event, input.Settings);
        if (const auto* focus = std::get_if<Platform::FocusEvent>(&event)) {
            SetActive(focus->Focused);
        } else if (const auto* minimize = std::get_if<Platform::MinimizeEvent>(&event)) {
            minimized_ = minimize->Minimized;
        } else if (const auto* resize = std::get_if<Platform::ResizeEvent>(&event)) {
            if (!window.native_->IsFullScreen()) Resize(resize->Size, window.density_);
        } else if (const auto* density = std::get_if<Platform::DensityEvent>(&event)) {
            if (window.highDensity_) Resize(window.size_, density->PixelsPerUnit);
        }
    }
    window.AnnounceChanges();
}

void GameLoop::SetActive(bool active) {
    if (active == std::exchange(game_.active_, active)) return;
    if (active) {
        game_.OnActivated(&game_, System::EventArgs::Empty);
    } else {
        game_.OnDeactivated(&game_, System::EventArgs::Empty);
    }
}

void GameLoop::Resize(Xna::Point size, float density) {
    Xna::GameWindow& window = game_.window_;
    if (size.X <= 0 || size.Y <= 0 || (size == window.size_ && density == window.density_)) return;
    window.density_ = density;
    window.SetSize(size, window.native_->IsFullScreen());
    if (Manager != nullptr) Manager->FollowWindow();
}

void GameLoop::ResetElapsedTime() {
    owed_ = TimeSpan::Zero;
    if (session_) session_->ResetElapsedTime();
}

void GameLoop::KeepFrame() {
    if (session_) session_->KeepFrame(game_.FindDevice());
}

float GameLoop::getBlendFactor() const {
    if (!interpolating_ || !game_.fixedTimeStep_) return 1;
    const double share = owed_.getTotalSecondsProperty() / game_.targetElapsedTime_.getTotalSecondsProperty();
    return std::min(static_cast<float>(share), std::nextafter(1.0f, 0.0f));
}

void GameLoop::setHighDensity(bool highDensity) {
    if (game_.window_.native_ && highDensity != game_.window_.highDensity_) {
        throw System::InvalidOperationException(
            "SetHighDensity: the window is already open. Call it in the game's constructor, before ApplyChanges.");
    }
    game_.window_.highDensity_ = highDensity;
}
}  // namespace Vantage::Detail

namespace Vantage {
void SetDrawInterpolation(Xna::Game& game, bool interpolate) {
    Detail::GameLoop::Of(game).setInterpolating(interpolate);
}
float GetBlendFactor(const Xna::Game& game) { return Detail::GameLoop::Of(game).getBlendFactor(); }
void SetHighDensity(Xna::Game& game, bool highDensity) { Detail::GameLoop::Of(game).setHighDensity(highDensity); }
float GetPixelDensity(const Xna::Game& game) { return Detail::GameLoop::Of(game).getDensity(); }
}  // namespace Vantage
