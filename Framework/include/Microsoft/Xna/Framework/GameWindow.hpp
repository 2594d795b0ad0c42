#pragma once
#include <cstdint>
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/DisplayOrientation.hpp"
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "System/EventHandler.hpp"

namespace Vantage::Detail {
class GameLoop;
}

namespace Vantage::Platform {
class Window;
}

namespace Microsoft::Xna::Framework {
/// A game's window. It can be set up from the game's constructor, and appears after Initialize.
class GameWindow final : public System::Object {
public:
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow() override = default;

    ///@{
    /// In UTF-8. The program's name at first.
    [[nodiscard]] const std::string& getTitleProperty() const { return title_; }
    void setTitleProperty(const std::string& value);
    ///@}
    ///@{
    /// Whether the user can resize the window, in which case the back buffer follows it. False at first.
    [[nodiscard]] bool getAllowUserResizingProperty() const { return resizable_; }
    void setAllowUserResizingProperty(bool value);
    ///@}
    /// The inside of the window, on the desktop. In full screen, the size that the game asked for.
    [[nodiscard]] Rectangle getClientBoundsProperty() const;
    /// Always Default: a desktop turns its own screen.
    [[nodiscard]] DisplayOrientation getCurrentOrientationProperty() const { return DisplayOrientation::Default; }
    ///@{
    /// The SDL_Window, and the name of the display that it is on. They open the window if need be, and so can throw
    /// Graphics::NoSuitableGraphicsDeviceException.
    [[nodiscard]] std::intptr_t getHandleProperty() const;
    [[nodiscard]] std::string getScreenDeviceNameProperty() const;
    ///@}

    /// Says whether the next EndScreenDeviceChange goes to full screen. GraphicsDeviceManager calls both.
    void BeginScreenDeviceChange(bool willBeFullScreen) { willBeFullScreen_ = willBeFullScreen; }
    ///@{
    /// Moves the window to the display of that name, if there is one, and sets its size. Leaves the back buffer alone.
    /// Throws System::ArgumentOutOfRangeException unless the size is from 1 to 16384 each way.
    void EndScreenDeviceChange(const std::string& screenDeviceName, int clientWidth, int clientHeight);
    void EndScreenDeviceChange(const std::string& screenDeviceName);
    ///@}

    /// The window has a new size, and the back buffer has followed. A handler may call ApplyChanges.
    System::EventHandler<System::EventArgs> ClientSizeChanged;
    System::EventHandler<System::EventArgs> OrientationChanged;       ///< Never raised on a desktop.
    System::EventHandler<System::EventArgs> ScreenDeviceNameChanged;  ///< The window is on another display.

private:
    friend class Game;
    friend class GraphicsDeviceManager;
    friend class Vantage::Detail::GameLoop;
    static constexpr int LongestSide = 16384;

    GameWindow();
    const std::shared_ptr<Vantage::Platform::Window>& Open() const;
    void SetSize(Point size, bool fullScreen);
    void AnnounceChanges();

    std::string title_;
    Point size_{800, 480}, announcedSize_;
    float density_ = 1, announcedDensity_ = 1;
    bool resizable_ = false, highDensity_ = false, willBeFullScreen_ = false;
    bool quiet_ = true;  // Until the game is initialised, which handlers expect.
    mutable std::shared_ptr<Vantage::Platform::Window> native_;
    mutable std::string announcedDisplay_;
};
}  // namespace Microsoft::Xna::Framework
