#pragma once
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"

namespace Vantage {
constexpr Xna::Vector2 AsVector(Xna::Point point) { return {static_cast<float>(point.X), static_cast<float>(point.Y)}; }
}  // namespace Vantage
