#pragma once
#include <algorithm>
#include <array>

#include "Graphics/Float4.hpp"
#include "Graphics/Names.hpp"

namespace Vantage::Detail {
/// A number for each cell of a coarse grid over a viewport. Quads that share a pixel always share a cell.
class OverlapGrid {
public:
    struct Cells {
        std::size_t Left, Top, Right, Bottom;  // All inclusive.
    };

    explicit OverlapGrid(Point pixels)
        : cellsAPixel_(Splat(Side) / Max(ToFloats(pixels.X, pixels.Y, pixels.X, pixels.Y), Splat(1))) {}

    /// Each argument is two of a quad's corners, in pixels.
    [[nodiscard]] Cells CellsUnder(Float4 first, Float4 second) const {
        // With two lanes negated, the greatest of each lane is the quad's box. A pixel is added for rounding.
        constexpr Float4 Outward{-1, -1, 1, 1};
        const auto reach = [&](Float4 points) {
            return Max(Shuffle<0, 1, 0, 1>(points) * Outward, Shuffle<2, 3, 2, 3>(points) * Outward);
        };
        const Float4 box = (Max(reach(first), reach(second)) + Splat(1)) * Outward * cellsAPixel_;
        const Float4 inside = Float4{} - Max(Float4{} - Max(box, Float4{}), Splat(1.0F - Side));
        const auto cell = [&](int lane) { return static_cast<std::size_t>(static_cast<int>(inside[lane])); };
        return {cell(0), cell(1), cell(2), cell(3)};
    }

    [[nodiscard]] std::uint32_t Highest(const Cells& cells) const {
        std::uint32_t highest = 0;
        for (std::size_t y = cells.Top; y <= cells.Bottom; ++y) {
            for (std::size_t x = cells.Left; x <= cells.Right; ++x) highest = std::max(highest, numbers_[y][x]);
        }
        return highest;
    }

    void Fill(const Cells& cells, std::uint32_t number) {
        for (std::size_t y = cells.Top; y <= cells.Bottom; ++y) {
            for (std::size_t x = cells.Left; x <= cells.Right; ++x) numbers_[y][x] = number;
        }
    }

private:
    static constexpr std::size_t Side = 64;

    Float4 cellsAPixel_;
    std::array<std::array<std::uint32_t, Side>, Side> numbers_{};
};
}  // namespace Vantage::Detail
