#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

struct SDL_Window;

namespace Vantage::Platform {
class Subsystem;

/// A window that OpenGL can draw in, with 24 bits of depth, 8 of stencil and no multisampling.
/// Its size and the pointer are in window units. Its drawable is in pixels, of which a high-density display has more.
class Window {
public:
    ///@{
    /// Throw std::runtime_error naming the cause. A game's window appears at setVisible, unless the run is headless.
    static std::shared_ptr<Window> CreateForGame(Xna::Point size, bool highDensity);
    static std::shared_ptr<Window> CreateHidden(Xna::Point size);
    ///@}
    /// Null unless the handle is that of a living Window.
    static std::shared_ptr<Window> FromHandle(std::intptr_t handle);

    /// For the functions above.
    Window(Xna::Point size, bool hidden, bool highDensity);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] SDL_Window* getNative() const { return native_.get(); }
    [[nodiscard]] std::intptr_t getHandle() const { return reinterpret_cast<std::intptr_t>(getNative()); }
    /// Headless or hidden: the window's own framebuffer cannot be used.
    [[nodiscard]] bool IsOffscreen() const { return offscreen_; }
    /// Whether it was made for OpenGL ES.
    [[nodiscard]] bool IsEs() const { return es_; }

    void setVisible(bool visible);
    void setTitle(const std::string& title);
    void setResizable(bool resizable);
    /// Whether a resizable window no longer has the size that setMode gave it.
    [[nodiscard]] bool WasResizedByUser() const;
    /// Full screen covers the desktop and leaves its resolution alone. The size applies when it is off.
    void setMode(Xna::Point size, bool fullScreen);
    [[nodiscard]] bool IsFullScreen() const { return fullScreen_; }
    [[nodiscard]] Xna::Point getPosition() const;
    [[nodiscard]] Xna::Point getSize() const;
    /// Where the pointer is in window units, if that is outside the window and the desktop tells.
    [[nodiscard]] std::optional<Xna::Point> FindPointerOutside() const;
    /// Never less than one pixel each way.
    [[nodiscard]] Xna::Point getDrawableSize() const;

    /// Of the display that the window is on. The name is valid until the next poll for events.
    [[nodiscard]] const char* getDisplayName() const;
    /// In hertz, or 0 if unknown.
    [[nodiscard]] int getRefreshRate() const;
    /// Centres the window on the display of that name, if there is one and the window is elsewhere.
    void MoveToDisplay(const std::string& name);

    void setBackBufferSize(Xna::Point size);
    [[nodiscard]] Xna::Point getBackBufferSize() const { return backBuffer_; }
    /// Where the back buffer goes in the drawable: as large as fits, centred, measured from the top left.
    [[nodiscard]] Xna::Rectangle getPictureArea() const;
    ///@{
    /// Between window units and back-buffer pixels.
    [[nodiscard]] Xna::Vector2 ToBackBuffer(Xna::Vector2 point) const;
    [[nodiscard]] Xna::Vector2 ToWindow(Xna::Vector2 pixel) const;
    ///@}

private:
    [[nodiscard]] Xna::Vector2 PixelsPerUnit() const;

    std::unique_ptr<Subsystem> video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> native_;
    Xna::Point size_, backBuffer_;
    bool offscreen_ = false, es_ = false, fullScreen_ = false;
};

/// The largest rectangle of the picture's shape that fits the space, centred in it.
Xna::Rectangle FitPicture(Xna::Point picture, Xna::Point space);
}  // namespace Vantage::Platform
