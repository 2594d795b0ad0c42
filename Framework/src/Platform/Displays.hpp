#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Point.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Platform {
struct Display {
    std::string Name;
    Xna::Point Size;                ///< Of the desktop.
    std::vector<Xna::Point> Modes;  ///< Each size once, smallest first. Includes Size.
};

/// The main display comes first, and there is always one. Throws std::runtime_error if video cannot start.
std::vector<Display> GetDisplays();
}  // namespace Vantage::Platform
