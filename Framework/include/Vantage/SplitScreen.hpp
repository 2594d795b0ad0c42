#pragma once
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Cell `index` of a viewport cut into columns (grid.X) and rows (grid.Y), counted in reading order, with `gap` pixels
/// between neighbours. Together the cells cover the rest exactly, and each has at least one pixel. Throws
/// std::invalid_argument if there is no such cell.
[[nodiscard]] Xna::Graphics::Viewport SplitViewport(const Xna::Graphics::Viewport& whole, Xna::Point grid, int index,
                                                    int gap = 0);
}  // namespace Vantage
