#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework {
/// Which way up a display is held. A desktop is always Default.
enum class DisplayOrientation { Default = 0, LandscapeLeft = 1, LandscapeRight = 2, Portrait = 4 };
VANTAGE_FLAGS(DisplayOrientation)
}  // namespace Microsoft::Xna::Framework
