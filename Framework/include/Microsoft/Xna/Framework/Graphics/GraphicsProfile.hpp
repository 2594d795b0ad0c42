#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// XNA's two feature levels. Vantage gives both the features and limits of the hardware.
enum class GraphicsProfile { Reach, HiDef };
}  // namespace Microsoft::Xna::Framework::Graphics
