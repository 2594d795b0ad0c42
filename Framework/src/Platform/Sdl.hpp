#pragma once
// Games have a plain main, which SDL must not rename.
#ifndef SDL_MAIN_HANDLED
#define SDL_MAIN_HANDLED
#endif
#include <SDL.h>

#include <string>

namespace Vantage::Platform {
/// Keeps part of SDL running. SDL counts the holders, and stops the part when the last one goes.
class Subsystem {
public:
    /// Takes an SDL_INIT_* flag. Throws std::runtime_error with SDL's reason.
    explicit Subsystem(Uint32 flag);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

private:
    Uint32 flag_;
};

/// Whether the running video driver is one that shows nothing.
bool IsVideoOffscreen();

/// Copies and frees a string that SDL allocated. Null gives an empty string.
std::string TakeString(char* text);

#ifdef _WIN32
std::string ToUtf8(const wchar_t* text);
#endif
}  // namespace Vantage::Platform
