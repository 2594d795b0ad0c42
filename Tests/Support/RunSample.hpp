#pragma once
#include <string>

#include "Support/TestDevice.hpp"

namespace Tests {
/// The last frame of an unattended run.
struct Frame : Pixels {
    ///@{
    /// How many pixels have no channel further from the colour than the tolerance.
    [[nodiscard]] int Count(Vantage::Xna::Color color, int tolerance = 0) const {
        return Count(color, {0, 0, Width, Height}, tolerance);
    }
    [[nodiscard]] int Count(Vantage::Xna::Color color, const Vantage::Xna::Rectangle& area, int tolerance = 0) const;
    ///@}
};

/// Runs a program headless under a replay script. If it fails, throws std::runtime_error with what it printed.
Frame RunProgram(const std::string& path, const std::string& script);
/// Runs a built sample, such as "03_Input".
Frame RunSample(const std::string& name, const std::string& script);
/// Under its own demo.replay.
Frame RunSample(const std::string& name);
}  // namespace Tests
