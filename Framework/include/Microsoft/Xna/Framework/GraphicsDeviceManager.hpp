#pragma once
#include <memory>
#include <optional>
#include <vector>

#include "Microsoft/Xna/Framework/DisplayOrientation.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Microsoft/Xna/Framework/Graphics/IGraphicsDeviceService.hpp"
#include "Microsoft/Xna/Framework/IGraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/PreparingDeviceSettingsEventArgs.hpp"

namespace Vantage::Detail {
class GameLoop;
}

namespace Microsoft::Xna::Framework {
class Game;

/// Makes a game's graphics device and sizes its window. Preferences take effect when the game starts, or at
/// ApplyChanges.
class GraphicsDeviceManager : public System::Object,
                              public System::IDisposable,
                              public Graphics::IGraphicsDeviceService,
                              public IGraphicsDeviceManager {
public:
    static constexpr int DefaultBackBufferWidth = 800;   ///< In pixels.
    static constexpr int DefaultBackBufferHeight = 480;  ///< In pixels.

    /// Adds itself to the game's services. Throws System::ArgumentException if the game is null or has a manager.
    explicit GraphicsDeviceManager(Game* game);
    GraphicsDeviceManager(const GraphicsDeviceManager&) = delete;
    GraphicsDeviceManager& operator=(const GraphicsDeviceManager&) = delete;
    /// Leaves the device, which belongs to the game.
    ~GraphicsDeviceManager() override;

    /// Null until the device is made, and once it is disposed.
    [[nodiscard]] Graphics::GraphicsDevice* getGraphicsDeviceProperty() const override;

    ///@{
    /// The size of the back buffer, and so of the window. Throws System::ArgumentOutOfRangeException unless it is from
    /// 1 to 16384. It does not change when the user resizes the window: read the viewport for that.
    [[nodiscard]] int getPreferredBackBufferWidthProperty() const { return size_.X; }
    void setPreferredBackBufferWidthProperty(int value);
    [[nodiscard]] int getPreferredBackBufferHeightProperty() const { return size_.Y; }
    void setPreferredBackBufferHeightProperty(int value);
    ///@}
    ///@{
    /// In full screen the back buffer keeps its size, and is scaled to fit the desktop. False at first.
    [[nodiscard]] bool getIsFullScreenProperty() const { return fullScreen_; }
    void setIsFullScreenProperty(bool value) { Prefer(fullScreen_, value); }
    ///@}
    ///@{
    /// Whether to smooth edges, with 4 samples a pixel. False at first.
    [[nodiscard]] bool getPreferMultiSamplingProperty() const { return multiSampling_; }
    void setPreferMultiSamplingProperty(bool value) { Prefer(multiSampling_, value); }
    ///@}
    ///@{
    /// Whether each frame waits for the display. True at first.
    [[nodiscard]] bool getSynchronizeWithVerticalRetraceProperty() const { return synchronize_; }
    void setSynchronizeWithVerticalRetraceProperty(bool value) { Prefer(synchronize_, value); }
    ///@}
    ///@{
    /// Color at first.
    [[nodiscard]] Graphics::SurfaceFormat getPreferredBackBufferFormatProperty() const { return format_; }
    void setPreferredBackBufferFormatProperty(Graphics::SurfaceFormat value) { Prefer(format_, value); }
    ///@}
    ///@{
    /// Depth24 at first.
    [[nodiscard]] Graphics::DepthFormat getPreferredDepthStencilFormatProperty() const { return depthFormat_; }
    void setPreferredDepthStencilFormatProperty(Graphics::DepthFormat value) { Prefer(depthFormat_, value); }
    ///@}
    ///@{
    /// Reach at first. Neither profile limits anything, and a running game's device keeps the one it has.
    [[nodiscard]] Graphics::GraphicsProfile getGraphicsProfileProperty() const { return profile_; }
    void setGraphicsProfileProperty(Graphics::GraphicsProfile value) { Prefer(profile_, value); }
    ///@}
    ///@{
    /// Kept for the game to read. A desktop window does not turn.
    [[nodiscard]] DisplayOrientation getSupportedOrientationsProperty() const { return orientations_; }
    void setSupportedOrientationsProperty(DisplayOrientation value) { Prefer(orientations_, value); }
    ///@}

    /// Makes the device, or resets it if a preference was set. It can be called from a constructor and from any event.
    /// Throws Graphics::NoSuitableGraphicsDeviceException, naming the cause, if there is no usable OpenGL.
    void ApplyChanges();
    /// Switches IsFullScreen, and applies the change.
    void ToggleFullScreen();
    /// Disposes the device, and leaves the game's services.
    void Dispose() override { Dispose(true); }

    void CreateDevice() override { ApplyChanges(); }
    bool BeginDraw() override { return getGraphicsDeviceProperty() != nullptr; }
    void EndDraw() override;

    System::EventHandler<System::EventArgs> Disposed;  ///< Dispose has been called.
    /// The last chance to change the settings before the device is made or reset.
    System::EventHandler<PreparingDeviceSettingsEventArgs> PreparingDeviceSettings;

protected:
    /// Does the work of Dispose().
    virtual void Dispose(bool disposing);
    ///@{
    /// Raise the event of that name.
    virtual void OnDeviceCreated(System::Object* sender, const System::EventArgs& args);
    virtual void OnDeviceDisposing(System::Object* sender, const System::EventArgs& args);
    virtual void OnDeviceResetting(System::Object* sender, const System::EventArgs& args);
    virtual void OnDeviceReset(System::Object* sender, const System::EventArgs& args);
    virtual void OnPreparingDeviceSettings(System::Object* sender, const PreparingDeviceSettingsEventArgs& args);
    ///@}
    /// False, by default for another profile, has the device made afresh. Asked only before the game starts.
    virtual bool CanResetDevice(const GraphicsDeviceInformation& newDeviceInfo);
    /// The preferences on the display that RankDevices puts first, or without `anySuitableDevice` on the present one.
    virtual GraphicsDeviceInformation FindBestDevice(bool anySuitableDevice);
    /// Puts the best settings first. By default, those for the display in use.
    virtual void RankDevices(std::vector<GraphicsDeviceInformation>& foundDevices);

private:
    friend class Vantage::Detail::GameLoop;

    template <class T>
    void Prefer(T& preference, T value) {
        preference = value;
        dirty_ = true;
    }
    [[nodiscard]] Game& RequireGame() const;
    [[nodiscard]] Graphics::GraphicsAdapter CurrentAdapter() const;
    [[nodiscard]] Graphics::PresentationParameters PreferredParameters() const;
    void FollowWindow();
    void ApplyOnce();
    void MakeDevice(const GraphicsDeviceInformation& settings);
    void Leave();

    std::shared_ptr<GraphicsDeviceManager*> self_;  // Cleared on leaving. Others reach the manager through it.
    std::weak_ptr<Vantage::Detail::GameLoop> loop_;
    Point size_{DefaultBackBufferWidth, DefaultBackBufferHeight};
    std::optional<Point> userSize_;
    Graphics::SurfaceFormat format_ = Graphics::SurfaceFormat::Color;
    Graphics::DepthFormat depthFormat_ = Graphics::DepthFormat::Depth24;
    Graphics::GraphicsProfile profile_ = Graphics::GraphicsProfile::Reach;
    DisplayOrientation orientations_ = DisplayOrientation::Default;
    bool fullScreen_ = false, multiSampling_ = false, synchronize_ = true;
    bool dirty_ = true, applying_ = false, applyAgain_ = false;
};
}  // namespace Microsoft::Xna::Framework
