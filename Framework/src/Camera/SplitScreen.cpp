#include "Vantage/SplitScreen.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "Camera/ArgumentCheck.hpp"
#include "System/Text.hpp"

namespace Vantage {
namespace {
/// The start and length of one of `count` parts of a length.
std::pair<int, int> SplitLength(std::int64_t length, int count, int index, int gap) {
    const std::int64_t start = std::min((length + gap) * index / count, length - 1);
    const std::int64_t end = std::max((length + gap) * (index + 1) / count - gap, start + 1);
    return {static_cast<int>(start), static_cast<int>(end - start)};
}
}  // namespace

Xna::Graphics::Viewport SplitViewport(const Xna::Graphics::Viewport& whole, Xna::Point grid, int index, int gap) {
    const Detail::ArgumentCheck check("SplitViewport");
    check.NotEmpty("the viewport", whole);
    check.NotNegative("the gap", static_cast<float>(gap));
    if (grid.X < 1 || index < 0 || index / grid.X >= grid.Y) {
        throw std::invalid_argument(
            Join("SplitViewport: a grid of ", grid.X, " x ", grid.Y, " has no cell ", index, ". Cells count from 0."));
    }
    const auto [x, width] = SplitLength(whole.getWidthProperty(), grid.X, index % grid.X, gap);
    const auto [y, height] = SplitLength(whole.getHeightProperty(), grid.Y, index / grid.X, gap);
    Xna::Graphics::Viewport cell = whole;
    cell.setBoundsProperty({whole.getXProperty() + x, whole.getYProperty() + y, width, height});
    return cell;
}
}  // namespace Vantage
