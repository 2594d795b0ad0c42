#pragma once
#include <optional>
#include <string_view>

#include "Microsoft/Xna/Framework/Color.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Formats {
/// "#RRGGBB" or "#AARRGGBB", with or without the "#", premultiplied.
std::optional<Xna::Color> ParseMapColor(std::string_view text);
}  // namespace Vantage::Formats
