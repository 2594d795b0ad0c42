#include "Platform/Window.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "Math/Points.hpp"
#include "Platform/RunSettings.hpp"
#include "Platform/Sdl.hpp"
#include "System/Text.hpp"

namespace Vantage::Platform {
namespace {
Xna::Point AtLeastOne(Xna::Point size) { return {std::max(size.X, 1), std::max(size.Y, 1)}; }

std::vector<std::weak_ptr<Window>>& OpenWindows() {
    static std::vector<std::weak_ptr<Window>> windows;
    std::erase_if(windows, [](const auto& window) { return window.expired(); });
    return windows;
}

std::shared_ptr<Window> Remember(std::shared_ptr<Window> window) {
    OpenWindows().push_back(window);
    return window;
}

void ChoosePixelFormat(bool es) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_ALPHA_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
#ifdef __APPLE__
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
#endif
}
}  // namespace

Xna::Rectangle FitPicture(Xna::Point picture, Xna::Point space) {
    const double scale = std::min(static_cast<double>(space.X) / picture.X, static_cast<double>(space.Y) / picture.Y);
    const Xna::Point size = AtLeastOne(
        {static_cast<int>(std::lround(picture.X * scale)), static_cast<int>(std::lround(picture.Y * scale))});
    return {(space.X - size.X) / 2, (space.Y - size.Y) / 2, size.X, size.Y};
}

std::shared_ptr<Window> Window::CreateForGame(Xna::Point size, bool highDensity) {
    if (highDensity) SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    const RunSettings settings = ReadRunSettings();
    auto window = std::make_shared<Window>(size, settings.Headless, highDensity);
    // With no desktop SDL falls back on its offscreen driver, where a game would run unseen for ever.
    if (window->IsOffscreen() && !settings.Headless && !settings.EndsByItself() &&
        ReadVariable("SDL_VIDEODRIVER").empty()) {
        throw std::runtime_error(
            "There is no display to open a window on. Check DISPLAY or WAYLAND_DISPLAY, or run unattended with "
            "VANTAGE_HEADLESS=1 VANTAGE_FRAMES=60 VANTAGE_SCREENSHOT=frame.png.");
    }
    return Remember(std::move(window));
}

std::shared_ptr<Window> Window::CreateHidden(Xna::Point size) {
    return Remember(std::make_shared<Window>(size, true, false));
}

std::shared_ptr<Window> Window::FromHandle(std::intptr_t handle) {
    for (const auto& open : OpenWindows())
        if (auto window = open.lock(); window && window->getHandle() == handle) return window;
    return nullptr;
}

Window::Window(Xna::Point size, bool hidden, bool highDensity)
    : video_(std::make_unique<Subsystem>(SDL_INIT_VIDEO)),
      native_(nullptr, SDL_DestroyWindow),
      size_(AtLeastOne(size)),
      backBuffer_(size_),
      offscreen_(hidden || IsVideoOffscreen()),
      es_(ReadRunSettings().UseEs) {
    ChoosePixelFormat(es_);
    const Xna::Point real = offscreen_ ? Xna::Point(1, 1) : size_;
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (highDensity ? SDL_WINDOW_ALLOW_HIGHDPI : 0);
    native_.reset(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, real.X, real.Y, flags));
    if (!native_) {
        throw std::runtime_error(Join("No window for OpenGL could be opened with SDL's ", SDL_GetCurrentVideoDriver(),
                                      " driver: ", SDL_GetError(), ". Install a graphics driver, such as Mesa."));
    }
}

Window::~Window() = default;

void Window::setVisible(bool visible) {
    if (!offscreen_) (visible ? SDL_ShowWindow : SDL_HideWindow)(getNative());
}

void Window::setTitle(const std::string& title) { SDL_SetWindowTitle(getNative(), title.c_str()); }

void Window::setResizable(bool resizable) { SDL_SetWindowResizable(getNative(), resizable ? SDL_TRUE : SDL_FALSE); }

bool Window::WasResizedByUser() const {
    const Uint32 flags = SDL_GetWindowFlags(getNative()) & (SDL_WINDOW_RESIZABLE | SDL_WINDOW_MINIMIZED);
    return flags == SDL_WINDOW_RESIZABLE && !fullScreen_ && getSize() != size_;
}

void Window::setMode(Xna::Point size, bool fullScreen) {
    const bool switching = fullScreen != fullScreen_;
    size_ = AtLeastOne(size);
    fullScreen_ = fullScreen;
    if (offscreen_) return;
    if (switching) SDL_SetWindowFullscreen(getNative(), fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (fullScreen || getSize() == size_) return;
    const Uint32 flags = SDL_GetWindowFlags(getNative());
    if ((flags & SDL_WINDOW_MAXIMIZED) != 0) SDL_RestoreWindow(getNative());
    SDL_SetWindowSize(getNative(), size_.X, size_.Y);
    if ((flags & SDL_WINDOW_HIDDEN) != 0)
        SDL_SetWindowPosition(getNative(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

Xna::Point Window::getPosition() const {
    Xna::Point position;
    if (!offscreen_) SDL_GetWindowPosition(getNative(), &position.X, &position.Y);
    return position;
}

Xna::Point Window::getSize() const {
    Xna::Point size = size_;
    if (!offscreen_) SDL_GetWindowSize(getNative(), &size.X, &size.Y);
    return size;
}

std::optional<Xna::Point> Window::FindPointerOutside() const {
    if (offscreen_ || SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) return std::nullopt;
    Xna::Point onDesktop;
    SDL_GetGlobalMouseState(&onDesktop.X, &onDesktop.Y);
    const Xna::Point at = onDesktop - getPosition(), size = getSize();
    return Xna::Rectangle(0, 0, size.X, size.Y).Contains(at) ? std::nullopt : std::optional(at);
}

Xna::Point Window::getDrawableSize() const {
    Xna::Point size = backBuffer_;
    if (!offscreen_) SDL_GL_GetDrawableSize(getNative(), &size.X, &size.Y);
    return AtLeastOne(size);
}

const char* Window::getDisplayName() const {
    const char* name = SDL_GetDisplayName(std::max(SDL_GetWindowDisplayIndex(getNative()), 0));
    return name != nullptr ? name : "";
}

int Window::getRefreshRate() const {
    SDL_DisplayMode mode{};
    if (!offscreen_) SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(getNative()), &mode);
    return mode.refresh_rate;
}

void Window::MoveToDisplay(const std::string& name) {
    if (name == getDisplayName()) return;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); ++i) {
        const char* candidate = SDL_GetDisplayName(i);
        const int centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(static_cast<unsigned>(i)));
        if (candidate != nullptr && name == candidate) SDL_SetWindowPosition(getNative(), centre, centre);
    }
}

void Window::setBackBufferSize(Xna::Point size) { backBuffer_ = AtLeastOne(size); }

Xna::Rectangle Window::getPictureArea() const { return FitPicture(backBuffer_, getDrawableSize()); }

Xna::Vector2 Window::PixelsPerUnit() const { return AsVector(getDrawableSize()) / AsVector(AtLeastOne(getSize())); }

// In both directions the ratio comes first, so that a picture which is not scaled maps exactly.
Xna::Vector2 Window::ToBackBuffer(Xna::Vector2 point) const {
    const Xna::Rectangle area = getPictureArea();
    const Xna::Vector2 ratio = AsVector(backBuffer_) / AsVector({area.Width, area.Height});
    return (point * PixelsPerUnit() - AsVector({area.X, area.Y})) * ratio;
}

Xna::Vector2 Window::ToWindow(Xna::Vector2 pixel) const {
    const Xna::Rectangle area = getPictureArea();
    const Xna::Vector2 ratio = AsVector({area.Width, area.Height}) / AsVector(backBuffer_);
    return (pixel * ratio + AsVector({area.X, area.Y})) / PixelsPerUnit();
}
}  // namespace Vantage::Platform
