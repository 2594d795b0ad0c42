#pragma once
#include <span>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// Fills all that a closed outline winds round with quads that neither overlap nor leave cracks, however often the
/// outline crosses itself. Its points must be finite.
void FillWound(Xna::Graphics::SpriteBatch& batch, std::span<const Xna::Vector2> outline, Xna::Color color,
               float layerDepth);
}  // namespace Vantage::Detail
