#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "System/TimeSpan.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// What one frame cost.
struct FrameStatistics {
    int Sprites = 0;             ///< Sprites, glyphs and pieces of shapes given to batches, culled or not.
    int Culled = 0;              ///< Those dropped as out of view. A batch starts to cull once it holds 256.
    int DrawCalls = 0;           ///< Draws sent to the graphics card.
    System::TimeSpan FrameTime;  ///< Since the Present before, waiting included. Zero in the first frame.
};

/// The last frame that was presented.
[[nodiscard]] FrameStatistics GetStatistics(const Xna::Graphics::GraphicsDevice& device);
/// The frame being drawn, up to now.
[[nodiscard]] FrameStatistics GetStatisticsSoFar(const Xna::Graphics::GraphicsDevice& device);
}  // namespace Vantage
