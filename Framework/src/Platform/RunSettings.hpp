#pragma once
#include <cstdint>
#include <optional>
#include <string>

namespace Vantage::Platform {
/// The VANTAGE_* environment variables. One that is empty counts as not set.
struct RunSettings {
    bool Headless = false;
    bool UseEs = false;
    std::optional<std::int64_t> Frames;
    std::string Screenshot, Record, Replay;

    /// Whether two runs must draw the same.
    [[nodiscard]] bool IsRepeatable() const { return EndsByItself() || !Record.empty(); }
    /// Whether the run stops with nobody there to stop it.
    [[nodiscard]] bool EndsByItself() const { return Frames || !Replay.empty(); }
};

/// Reads the environment as it is now. Throws System::ArgumentException for a value that makes no sense.
RunSettings ReadRunSettings();

/// An environment variable as UTF-8, empty if it is not set.
std::string ReadVariable(const char* name);
}  // namespace Vantage::Platform
