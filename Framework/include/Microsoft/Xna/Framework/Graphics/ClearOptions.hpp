#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The buffers that GraphicsDevice::Clear wipes.
enum class ClearOptions { Target = 1, DepthBuffer = 2, Stencil = 4 };
VANTAGE_FLAGS(ClearOptions)
}  // namespace Microsoft::Xna::Framework::Graphics
