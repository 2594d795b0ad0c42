#pragma once
#include "Formats/Maps/TiledNode.hpp"

namespace Vantage::Formats {
void ReadTiledMap(const TiledNode& root, MapBuilder& builder);
}  // namespace Vantage::Formats
