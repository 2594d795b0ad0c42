#include "Platform/Displays.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "Platform/Sdl.hpp"
#include "System/Text.hpp"

namespace Vantage::Platform {
namespace {
Display DescribeDisplay(int index) {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(index, &mode);
    const char* name = SDL_GetDisplayName(index);
    Display display{name != nullptr ? name : "", {mode.w, mode.h}, {{mode.w, mode.h}}};
    for (int i = 0; i < SDL_GetNumDisplayModes(index); ++i)
        if (SDL_GetDisplayMode(index, i, &mode) == 0) display.Modes.emplace_back(mode.w, mode.h);
    std::sort(display.Modes.begin(), display.Modes.end(),
              [](Xna::Point a, Xna::Point b) { return std::pair(a.X, a.Y) < std::pair(b.X, b.Y); });
    display.Modes.erase(std::unique(display.Modes.begin(), display.Modes.end()), display.Modes.end());
    return display;
}
}  // namespace

std::vector<Display> GetDisplays() {
    const Subsystem video(SDL_INIT_VIDEO);
    const int count = SDL_GetNumVideoDisplays();
    if (count < 1) throw std::runtime_error(Join("There is no display: ", SDL_GetError()));
    std::vector<Display> displays;
    displays.reserve(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i) displays.push_back(DescribeDisplay(i));
    return displays;
}
}  // namespace Vantage::Platform
