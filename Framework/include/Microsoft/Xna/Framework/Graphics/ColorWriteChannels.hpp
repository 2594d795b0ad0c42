#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The channels that drawing may change.
enum class ColorWriteChannels { None = 0, Red = 1, Green = 2, Blue = 4, Alpha = 8, All = 15 };
VANTAGE_FLAGS(ColorWriteChannels)
}  // namespace Microsoft::Xna::Framework::Graphics
