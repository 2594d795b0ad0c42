#pragma once
#include <array>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Queues a convex four-sided shape of one colour, in order with the batch's sprites. The corners go round the edge,
/// either way; repeat one for a triangle. Throws InvalidOperationException outside Begin and End.
void DrawQuad(Xna::Graphics::SpriteBatch& batch, const std::array<Xna::Vector2, 4>& corners, Xna::Color color,
              float layerDepth = 0);

/// Whether drawing a pixel twice in this colour differs from drawing it once, given the open batch's blending, effect
/// and stencil test. If not, a shape's quads may overlap. Throws InvalidOperationException outside Begin and End.
[[nodiscard]] bool OverlapsShow(const Xna::Graphics::SpriteBatch& batch, Xna::Color color);

/// The matrix that the batch was last begun with.
[[nodiscard]] const Xna::Matrix& GetTransform(const Xna::Graphics::SpriteBatch& batch);
}  // namespace Vantage
