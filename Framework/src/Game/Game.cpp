#include "Microsoft/Xna/Framework/Game.hpp"

#include <utility>

#include "Game/GameLoop.hpp"
#include "Microsoft/Xna/Framework/FrameworkDispatcher.hpp"
#include "Microsoft/Xna/Framework/Graphics/IGraphicsDeviceService.hpp"
#include "Microsoft/Xna/Framework/IGraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/LaunchParameters.hpp"
#include "Platform/Upkeep.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
Game::Game()
    : loop_(std::make_shared<Vantage::Detail::GameLoop>(*this)),
      content_(std::make_shared<Content::ContentManager>(&services_, "Content")) {
    components_.ComponentAdded += [this](System::Object*, const GameComponentCollectionEventArgs& added) {
        if (loop_->IsRunning()) added.getGameComponentProperty()->Initialize();
    };
}

Game::~Game() {
    loop_->Stop();
    if (!device_) return;
    // Their subscribers were members of the derived game.
    device_->Disposing = {};
    device_->ResourceDestroyed = {};
}

void Game::Run() { loop_->Run(); }
void Game::Tick() { loop_->Tick(); }
void Game::Exit() { loop_->Exit(); }
void Game::ResetElapsedTime() { loop_->ResetElapsedTime(); }
void Game::SuppressDraw() { loop_->SuppressDraw(); }

void Game::Dispose() {
    if (std::exchange(disposed_, true)) return;
    loop_->Stop();
    Dispose(true);
    Disposed.Raise(this, System::EventArgs::Empty);
}

void Game::Dispose(bool disposing) {
    if (!disposing) return;
    components_.DisposeAll();
    if (auto* manager = dynamic_cast<System::IDisposable*>(services_.GetService<IGraphicsDeviceManager>()))
        manager->Dispose();
    loop_->UnloadContent();
    content_->Dispose();
}

Graphics::GraphicsDevice* Game::FindDevice() const {
    const auto* service = services_.GetService<Graphics::IGraphicsDeviceService>();
    Graphics::GraphicsDevice* device = service != nullptr ? service->getGraphicsDeviceProperty() : device_.get();
    return device != nullptr && !device->getIsDisposedProperty() ? device : nullptr;
}

Graphics::GraphicsDevice& Game::getGraphicsDeviceProperty() const {
    if (device_) return *device_;
    if (Graphics::GraphicsDevice* device = FindDevice()) return *device;
    throw System::InvalidOperationException(Vantage::Join(
        "Game::getGraphicsDeviceProperty: ",
        services_.GetService<Graphics::IGraphicsDeviceService>() != nullptr
            ? "there is no device yet. Use it from Initialize or LoadContent on, or call ApplyChanges first."
            : "the game has no GraphicsDeviceManager. Give it a member such as GraphicsDeviceManager "
              "graphics_{this}."));
}

void Game::setContentProperty(std::shared_ptr<Content::ContentManager> value) {
    if (!value) throw System::ArgumentNullException("Game::setContentProperty: the content manager is null.");
    content_ = std::move(value);
}

LaunchParameters& Game::getLaunchParametersProperty() const {
    if (!launchParameters_) launchParameters_ = std::make_unique<LaunchParameters>();
    return *launchParameters_;
}

void Game::setTargetElapsedTimeProperty(TimeSpan value) {
    if (value <= TimeSpan::Zero) {
        throw System::ArgumentOutOfRangeException(
            Vantage::Join("Game::setTargetElapsedTimeProperty: ", value.getTicksProperty(),
                          " ticks is not positive. To run as fast as possible, turn IsFixedTimeStep off."));
    }
    targetElapsedTime_ = value;
}

void Game::setInactiveSleepTimeProperty(TimeSpan value) {
    if (value < TimeSpan::Zero) {
        throw System::ArgumentOutOfRangeException(
            Vantage::Join("Game::setInactiveSleepTimeProperty: ", value.getTicksProperty(),
                          " ticks is negative. Use zero for no sleep."));
    }
    inactiveSleepTime_ = value;
}

void Game::Initialize() {
    components_.InitializeAll();
    LoadContent();
}

void Game::Update(GameTime& gameTime) { components_.UpdateAll(gameTime); }
void Game::Draw(const GameTime& gameTime) { components_.DrawAll(gameTime); }

bool Game::BeginDraw() {
    auto* manager = services_.GetService<IGraphicsDeviceManager>();
    return manager == nullptr || manager->BeginDraw();
}

void Game::EndDraw() {
    loop_->KeepFrame();
    if (auto* manager = services_.GetService<IGraphicsDeviceManager>()) manager->EndDraw();
}

void Game::OnActivated(System::Object*, const System::EventArgs& args) { Activated.Raise(this, args); }
void Game::OnDeactivated(System::Object*, const System::EventArgs& args) { Deactivated.Raise(this, args); }
void Game::OnExiting(System::Object*, const System::EventArgs& args) { Exiting.Raise(this, args); }

void FrameworkDispatcher::Update() { Vantage::Platform::Upkeep::RunAll(TimeSpan::Zero); }
}  // namespace Microsoft::Xna::Framework
