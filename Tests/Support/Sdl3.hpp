#pragma once
#include "Platform/Sdl.hpp"
#include "Support/Catch.hpp"

namespace Tests {
/// Whether SDL2 is sdl2-compat, which runs on SDL3 and numbers its versions from 2.32.50.
inline bool IsOnSdl3() {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

/// For a test whose situation cannot be staged there. Reports why, if so.
inline bool SkipOnSdl3(const char* reason) {
    if (IsOnSdl3()) WARN("Skipped on sdl2-compat, which " << reason);
    return IsOnSdl3();
}
}  // namespace Tests
