#pragma once
#include "Toolkit/Maps/MapState.hpp"
#include "Vantage/TileMap.hpp"

namespace Vantage::Detail {
/// Draws what a camera sees of one layer that is not a group, in a Begin and End of its own.
void PaintLayer(MapState& map, const MapLayer& layer, Xna::Graphics::SpriteBatch& batch, const Camera2D& camera,
                const MapDrawOptions& options);
}  // namespace Vantage::Detail
