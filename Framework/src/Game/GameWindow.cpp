#include "Microsoft/Xna/Framework/GameWindow.hpp"

#include <utility>

#include "Microsoft/Xna/Framework/Graphics/NoSuitableGraphicsDeviceException.hpp"
#include "Platform/Paths.hpp"
#include "Platform/Window.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/ScopedValue.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework {
GameWindow::GameWindow() : title_(Vantage::Platform::ExecutableName()) {}

const std::shared_ptr<Vantage::Platform::Window>& GameWindow::Open() const {
    if (native_) return native_;
    try {
        native_ = Vantage::Platform::Window::CreateForGame(size_, highDensity_);
    } catch (const System::Exception&) {
        throw;  // A bad setting, not a missing driver.
    } catch (const std::runtime_error& error) {
        throw Graphics::NoSuitableGraphicsDeviceException(error.what());
    }
    native_->setTitle(title_);
    native_->setResizable(resizable_);
    announcedDisplay_ = native_->getDisplayName();
    return native_;
}

void GameWindow::setTitleProperty(const std::string& value) {
    if (native_ && value != title_) native_->setTitle(value);
    title_ = value;
}

void GameWindow::setAllowUserResizingProperty(bool value) {
    resizable_ = value;
    if (native_) native_->setResizable(value);
}

Rectangle GameWindow::getClientBoundsProperty() const {
    const Point position = native_ ? native_->getPosition() : Point();
    return {position.X, position.Y, size_.X, size_.Y};
}

std::intptr_t GameWindow::getHandleProperty() const { return Open()->getHandle(); }
std::string GameWindow::getScreenDeviceNameProperty() const { return Open()->getDisplayName(); }

void GameWindow::EndScreenDeviceChange(const std::string& screenDeviceName, int clientWidth, int clientHeight) {
    if (clientWidth < 1 || clientHeight < 1 || clientWidth > LongestSide || clientHeight > LongestSide) {
        throw System::ArgumentOutOfRangeException(Vantage::Join("GameWindow: a window cannot be ", clientWidth, " x ",
                                                                clientHeight, ". Each side must be from 1 to ",
                                                                LongestSide, "."));
    }
    Open()->MoveToDisplay(screenDeviceName);
    SetSize({clientWidth, clientHeight}, willBeFullScreen_);
}

void GameWindow::EndScreenDeviceChange(const std::string& screenDeviceName) {
    EndScreenDeviceChange(screenDeviceName, size_.X, size_.Y);
}

void GameWindow::SetSize(Point size, bool fullScreen) {
    const bool wasFullScreen = Open()->IsFullScreen();
    size_ = size;
    native_->setMode(size, fullScreen);
    if (wasFullScreen && !fullScreen) native_->setResizable(resizable_);  // SDL ignores a change in full screen.
}

void GameWindow::AnnounceChanges() {
    if (quiet_) return;
    // If a handler resizes the window again, the next frame announces that.
    const Vantage::ScopedValue quiet(quiet_, true);
    const bool newSize = size_ != std::exchange(announcedSize_, size_);
    const bool newDensity = density_ != std::exchange(announcedDensity_, density_);
    if (newSize || newDensity) ClientSizeChanged.Raise(this, System::EventArgs::Empty);
    if (const char* display = Open()->getDisplayName(); announcedDisplay_ != display) {
        announcedDisplay_ = display;
        ScreenDeviceNameChanged.Raise(this, System::EventArgs::Empty);
    }
}
}  // namespace Microsoft::Xna::Framework
