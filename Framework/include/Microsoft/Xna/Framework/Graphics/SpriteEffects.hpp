#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Mirrors the picture inside a sprite. The sprite itself, and its origin, stay where they are.
enum class SpriteEffects { None = 0, FlipHorizontally = 1, FlipVertically = 2 };
VANTAGE_FLAGS(SpriteEffects)
}  // namespace Microsoft::Xna::Framework::Graphics
