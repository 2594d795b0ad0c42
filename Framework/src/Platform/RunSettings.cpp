#include "Platform/RunSettings.hpp"

#include <charconv>
#include <cstdlib>
#include <initializer_list>

#include "Platform/Sdl.hpp"
#include "System/ArgumentException.hpp"
#include "System/Text.hpp"

namespace Vantage::Platform {
namespace {
[[noreturn]] void RejectVariable(const char* name, const char* advice) {
    throw System::ArgumentException(Join(name, "=", ReadVariable(name), ": ", advice));
}

bool ReadSwitch(const char* name, std::initializer_list<const char*> on, std::initializer_list<const char*> off,
                const char* advice) {
    const std::string value = ReadVariable(name);
    if (value.empty()) return false;
    for (const char* word : on)
        if (SDL_strcasecmp(value.c_str(), word) == 0) return true;
    for (const char* word : off)
        if (SDL_strcasecmp(value.c_str(), word) == 0) return false;
    RejectVariable(name, advice);
}

std::optional<std::int64_t> ReadCount(const char* name) {
    const std::string value = ReadVariable(name);
    if (value.empty()) return std::nullopt;
    std::int64_t count = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), count);
    if (error != std::errc() || *end != '\0' || count < 1) RejectVariable(name, "use a whole number, 1 or more.");
    return count;
}
}  // namespace

std::string ReadVariable(const char* name) {
#ifdef _WIN32
    // getenv answers in the system's code page, which cannot hold every path.
    const wchar_t* wide = _wgetenv(std::wstring(name, name + SDL_strlen(name)).c_str());
    return wide != nullptr ? ToUtf8(wide) : "";
#else
    const char* value = std::getenv(name);  // On SDL3, SDL_getenv answers from an old copy.
    return value != nullptr ? value : "";
#endif
}

RunSettings ReadRunSettings() {
    RunSettings settings;
    settings.Headless =
        ReadSwitch("VANTAGE_HEADLESS", {"1", "true", "yes", "on"}, {"0", "false", "no", "off"}, "use 1 or 0.");
    settings.UseEs = ReadSwitch("VANTAGE_GL", {"es"}, {"core"}, "use es (OpenGL ES 3.0) or core (OpenGL 3.3).");
    settings.Frames = ReadCount("VANTAGE_FRAMES");
    settings.Screenshot = ReadVariable("VANTAGE_SCREENSHOT");
    settings.Record = ReadVariable("VANTAGE_RECORD");
    settings.Replay = ReadVariable("VANTAGE_REPLAY");
    return settings;
}
}  // namespace Vantage::Platform
