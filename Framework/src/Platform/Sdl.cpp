#include "Platform/Sdl.hpp"

#include <memory>
#include <stdexcept>
#include <string_view>

#include "Platform/RunSettings.hpp"
#include "System/Text.hpp"

namespace Vantage::Platform {
namespace {
void PrepareVideo() {
#if !defined(_WIN32) && !defined(__APPLE__)
    // The offscreen driver needs EGL. Windows and macOS lack it, and go headless with a window that is never shown.
    static bool forced = false;
    if (forced) SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    forced = ReadRunSettings().Headless;
    if (forced) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // As in XNA, the click that gives the focus counts.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

// SDL frees what it keeps for each thread only on the threads that it started.
struct ThreadCleanup {
    ~ThreadCleanup() { SDL_TLSCleanup(); }
};
}  // namespace

Subsystem::Subsystem(Uint32 flag) : flag_(flag) {
    [[maybe_unused]] thread_local const ThreadCleanup cleanup;
    SDL_SetMainReady();
    // SDL would turn Ctrl+C into an event, which nobody reads unless a game is running and well.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool startsVideo = flag == SDL_INIT_VIDEO && SDL_WasInit(flag) == 0;
    if (startsVideo) PrepareVideo();
    if (SDL_InitSubSystem(flag) != 0) throw std::runtime_error(Join("SDL could not start: ", SDL_GetError()));
    // SDL starts with text entry on, which would let an input method swallow the game's keys.
    if (startsVideo) SDL_StopTextInput();
}

Subsystem::~Subsystem() { SDL_QuitSubSystem(flag_); }

bool IsVideoOffscreen() {
    const char* name = SDL_GetCurrentVideoDriver();
    const std::string_view driver = name != nullptr ? name : "dummy";
    return driver == "offscreen" || driver == "dummy";
}

std::string TakeString(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, SDL_free);
    return text != nullptr ? text : "";
}

#ifdef _WIN32
std::string ToUtf8(const wchar_t* text) {
    const size_t bytes = (SDL_wcslen(text) + 1) * sizeof(wchar_t);
    return TakeString(SDL_iconv_string("UTF-8", "UTF-16LE", reinterpret_cast<const char*>(text), bytes));
}
#endif
}  // namespace Vantage::Platform
