#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"

#include <utility>

#include "Game/GameLoop.hpp"
#include "Input/InputState.hpp"
#include "Microsoft/Xna/Framework/Graphics/NoSuitableGraphicsDeviceException.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/ScopedValue.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
static int CheckedSide(const char* side, int value, int longest) {
    if (value >= 1 && value <= longest) return value;
    throw System::ArgumentOutOfRangeException(Vantage::Join("GraphicsDeviceManager::setPreferredBackBuffer", side,
                                                            "Property(", value, "): use a size from 1 to ", longest,
                                                            "."));
}

static int ScaledSide(int side, float scale) {
    return static_cast<int>(std::lround(static_cast<double>(side) * scale));
}

static void FitTouchPanel(const Graphics::GraphicsDevice& device) {
    const Rectangle bounds = device.getPresentationParametersProperty().getBoundsProperty();
    Vantage::Detail::TouchSettings& touch = Vantage::Detail::GetInputHub().Settings.Touch;
    touch.DisplaySize = touch.BackBufferSize = {bounds.Width, bounds.Height};
}

GraphicsDeviceManager::GraphicsDeviceManager(Game* game) : self_(std::make_shared<GraphicsDeviceManager*>(this)) {
    if (game == nullptr) throw System::ArgumentNullException("GraphicsDeviceManager: the game is null. Pass `this`.");
    GameServiceContainer& services = game->getServicesProperty();
    if (services.GetService<IGraphicsDeviceManager>() != nullptr ||
        services.GetService<IGraphicsDeviceService>() != nullptr)
        throw System::ArgumentException("GraphicsDeviceManager: the game already has one. Use that.");
    services.AddService<IGraphicsDeviceManager>(this);
    services.AddService<IGraphicsDeviceService>(this);
    loop_ = game->loop_;
    game->loop_->Manager = this;
}

GraphicsDeviceManager::~GraphicsDeviceManager() { Leave(); }

void GraphicsDeviceManager::Leave() {
    *self_ = nullptr;
    const auto loop = std::exchange(loop_, {}).lock();
    if (!loop) return;
    loop->Manager = nullptr;
    loop->getGame().services_.RemoveService<IGraphicsDeviceManager>();
    loop->getGame().services_.RemoveService<IGraphicsDeviceService>();
}

void GraphicsDeviceManager::Dispose(bool disposing) {
    if (!disposing || *self_ == nullptr) return;
    if (Graphics::GraphicsDevice* device = getGraphicsDeviceProperty()) device->Dispose();
    Leave();
    Disposed.Raise(this, System::EventArgs::Empty);
}

Game& GraphicsDeviceManager::RequireGame() const {
    if (const auto loop = loop_.lock()) return loop->getGame();
    throw System::ObjectDisposedException("GraphicsDeviceManager: it is disposed, or its game has been destroyed.");
}

Graphics::GraphicsDevice* GraphicsDeviceManager::getGraphicsDeviceProperty() const {
    Graphics::GraphicsDevice* device = loop_.expired() ? nullptr : RequireGame().device_.get();
    return device != nullptr && !device->getIsDisposedProperty() ? device : nullptr;
}

void GraphicsDeviceManager::setPreferredBackBufferWidthProperty(int value) {
    Prefer(size_.X, CheckedSide("Width", value, GameWindow::LongestSide));
    userSize_.reset();
}

void GraphicsDeviceManager::setPreferredBackBufferHeightProperty(int value) {
    Prefer(size_.Y, CheckedSide("Height", value, GameWindow::LongestSide));
    userSize_.reset();
}

void GraphicsDeviceManager::ToggleFullScreen() {
    setIsFullScreenProperty(!fullScreen_);
    ApplyChanges();
}

void GraphicsDeviceManager::FollowWindow() {
    Prefer(userSize_, std::optional(RequireGame().window_.size_));
    ApplyChanges();
}

void GraphicsDeviceManager::ApplyChanges() {
    GameWindow& window = RequireGame().window_;
    applyAgain_ = applying_;
    if (applying_ || (!dirty_ && getGraphicsDeviceProperty() != nullptr)) return;
    {
        const Vantage::ScopedValue applying(applying_, true);
        ApplyOnce();
        // A handler of the device's events asked for more. Once is enough: it may well ask every time.
        if (applyAgain_ && dirty_) ApplyOnce();
    }
    window.AnnounceChanges();
}

void GraphicsDeviceManager::ApplyOnce() {
    Game& game = RequireGame();
    GameWindow& window = game.window_;
    const bool started = game.loop_->HasStarted();
    if (!window.native_) window.size_ = size_;
    window.Open();
    dirty_ = false;

    GraphicsDeviceInformation settings = FindBestDevice(true);
    OnPreparingDeviceSettings(this, PreparingDeviceSettingsEventArgs(settings));
    const Graphics::PresentationParameters& parameters = settings.getPresentationParametersProperty();
    const Graphics::GraphicsAdapter& adapter = settings.getAdapterProperty();
    window.BeginScreenDeviceChange(parameters.getIsFullScreenProperty());
    window.EndScreenDeviceChange(adapter == CurrentAdapter() ? "" : adapter.getDescriptionProperty(),
                                 ScaledSide(parameters.getBackBufferWidthProperty(), 1 / window.density_),
                                 ScaledSide(parameters.getBackBufferHeightProperty(), 1 / window.density_));

    if (game.device_ && (started || CanResetDevice(settings))) {
        game.device_->Reset(parameters, adapter);
    } else {
        MakeDevice(settings);
    }
}

void GraphicsDeviceManager::MakeDevice(const GraphicsDeviceInformation& settings) {
    Game& game = RequireGame();
    if (game.device_) {
        game.device_->Dispose();
        game.content_->Unload();
    }
    game.device_ =
        std::make_unique<Graphics::GraphicsDevice>(settings.getAdapterProperty(), settings.getGraphicsProfileProperty(),
                                                   settings.getPresentationParametersProperty());
    Graphics::GraphicsDevice& device = *game.device_;
    const auto forward = [this](auto raise) {
        return [self = self_, raise](System::Object*, const System::EventArgs& args) {
            if (*self != nullptr) std::invoke(raise, *self, *self, args);
        };
    };
    device.DeviceReset += [&device](System::Object*, const System::EventArgs&) { FitTouchPanel(device); };
    device.DeviceReset += forward(&GraphicsDeviceManager::OnDeviceReset);
    device.DeviceResetting += forward(&GraphicsDeviceManager::OnDeviceResetting);
    device.Disposing += forward(&GraphicsDeviceManager::OnDeviceDisposing);
    FitTouchPanel(device);
    OnDeviceCreated(this, System::EventArgs::Empty);
}

Graphics::GraphicsAdapter GraphicsDeviceManager::CurrentAdapter() const {
    const Graphics::GraphicsDevice* device = getGraphicsDeviceProperty();
    return device != nullptr ? device->getAdapterProperty() : Graphics::GraphicsAdapter::getDefaultAdapterProperty();
}

Graphics::PresentationParameters GraphicsDeviceManager::PreferredParameters() const {
    const GameWindow& window = RequireGame().window_;
    const Point size = userSize_.value_or(size_);
    Graphics::PresentationParameters parameters;
    parameters.setBackBufferWidthProperty(ScaledSide(size.X, window.density_));
    parameters.setBackBufferHeightProperty(ScaledSide(size.Y, window.density_));
    parameters.setBackBufferFormatProperty(format_);
    parameters.setDepthStencilFormatProperty(depthFormat_);
    parameters.setMultiSampleCountProperty(multiSampling_ ? 4 : 0);
    parameters.setIsFullScreenProperty(fullScreen_);
    parameters.setPresentationIntervalProperty(synchronize_ ? Graphics::PresentInterval::One
                                                            : Graphics::PresentInterval::Immediate);
    parameters.setDeviceWindowHandleProperty(window.getHandleProperty());
    return parameters;
}

GraphicsDeviceInformation GraphicsDeviceManager::FindBestDevice(bool anySuitableDevice) {
    GraphicsDeviceInformation preferred;
    preferred.setGraphicsProfileProperty(profile_);
    preferred.setPresentationParametersProperty(PreferredParameters());
    std::vector<GraphicsDeviceInformation> found;
    for (const Graphics::GraphicsAdapter& adapter : Graphics::GraphicsAdapter::getAdaptersProperty())
        if (anySuitableDevice || adapter == CurrentAdapter()) found.emplace_back(preferred).setAdapterProperty(adapter);
    RankDevices(found);
    if (found.empty())
        throw Graphics::NoSuitableGraphicsDeviceException("GraphicsDeviceManager: RankDevices left no device to use.");
    return found.front();
}

void GraphicsDeviceManager::RankDevices(std::vector<GraphicsDeviceInformation>& foundDevices) {
    std::stable_partition(foundDevices.begin(), foundDevices.end(),
                          [this](const auto& settings) { return settings.getAdapterProperty() == CurrentAdapter(); });
}

bool GraphicsDeviceManager::CanResetDevice(const GraphicsDeviceInformation& newDeviceInfo) {
    const Graphics::GraphicsDevice* device = getGraphicsDeviceProperty();
    return device != nullptr && device->getGraphicsProfileProperty() == newDeviceInfo.getGraphicsProfileProperty();
}

void GraphicsDeviceManager::EndDraw() {
    if (Graphics::GraphicsDevice* device = getGraphicsDeviceProperty()) device->Present();
}

void GraphicsDeviceManager::OnDeviceCreated(System::Object* sender, const System::EventArgs& args) {
    DeviceCreated.Raise(sender, args);
}
void GraphicsDeviceManager::OnDeviceDisposing(System::Object* sender, const System::EventArgs& args) {
    DeviceDisposing.Raise(sender, args);
}
void GraphicsDeviceManager::OnDeviceResetting(System::Object* sender, const System::EventArgs& args) {
    DeviceResetting.Raise(sender, args);
}
void GraphicsDeviceManager::OnDeviceReset(System::Object* sender, const System::EventArgs& args) {
    DeviceReset.Raise(sender, args);
}
void GraphicsDeviceManager::OnPreparingDeviceSettings(System::Object* sender,
                                                      const PreparingDeviceSettingsEventArgs& args) {
    PreparingDeviceSettings.Raise(sender, args);
}
}  // namespace Microsoft::Xna::Framework
