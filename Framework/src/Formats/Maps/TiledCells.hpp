#pragma once
#include "Formats/Maps/TiledNode.hpp"

namespace Vantage::Formats {
/// Reads a tile layer's cells, in any encoding, whole or in chunks. `known` says which ids the tilesets have.
void ReadTiledCells(const TiledNode& node, const std::vector<bool>& known, MapLayer& layer, MapBuilder& builder);
}  // namespace Vantage::Formats
