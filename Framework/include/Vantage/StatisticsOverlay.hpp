#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Shows the last frame's statistics in one line at the top right of the viewport. Call it at the end of Draw. It needs
/// no content, leaves itself out of the counts, and puts the device's states back as it found them.
void DrawStatistics(Xna::Graphics::GraphicsDevice& device);
}  // namespace Vantage
