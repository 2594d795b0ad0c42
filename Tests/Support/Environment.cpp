#include "Support/Environment.hpp"

#include <cstdlib>
#include <utility>

#include "Platform/Sdl.hpp"

namespace Tests {
static void SetVariable(const std::string& name, const std::optional<std::string>& value) {
    if (name.starts_with("SDL_")) SDL_setenv(name.c_str(), value.value_or("").c_str(), 1);  // SDL3 keeps a copy.
#ifdef _WIN32
    _putenv_s(name.c_str(), value.value_or("").c_str());
#else
    value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
#endif
}

ScopedVariable::ScopedVariable(std::string name, const std::optional<std::string>& value) : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str())) before_ = before;
    SetVariable(name_, value);
}

ScopedVariable::~ScopedVariable() { SetVariable(name_, before_); }
}  // namespace Tests
