#pragma once
#include "Formats/Json.hpp"
#include "Formats/Maps/MapBuilder.hpp"

namespace Vantage::Formats {
/// Reads every level of a project. Each becomes a group of layers at its place in the world.
void ReadLdtk(const Json& project, MapBuilder& builder);
}  // namespace Vantage::Formats
