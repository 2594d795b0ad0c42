#include "Formats/Maps/TilePages.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace Vantage::Formats {
Xna::Point TilePicture::Size() const {
    const auto repeated = [](int length) { return length * std::max(1, 256 / length); };
    return {RepeatX ? repeated(Source.Width) : Source.Width, RepeatY ? repeated(Source.Height) : Source.Height};
}

std::vector<TilePlace> ArrangeTiles(std::span<const TilePicture> tiles, std::vector<Image>& pages) {
    const auto roomFor = [&](std::size_t index) {
        return tiles[index].Size() + Xna::Point(2 * TileBorder, 2 * TileBorder);
    };
    std::vector<std::size_t> order(tiles.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return roomFor(a).Y > roomFor(b).Y; });

    // Shelves, tallest first, in pages that are roughly square. Only a larger tile makes a larger page.
    constexpr int PageSide = 4096;
    double area = 0;
    for (const std::size_t index : order) area += static_cast<double>(roomFor(index).X) * roomFor(index).Y;
    const auto shelfWidth = static_cast<int>(std::min<double>(std::sqrt(area) * 1.25, PageSide));

    std::vector<TilePlace> places(tiles.size());
    Xna::Point next;
    for (const std::size_t index : order) {
        const Xna::Point room = roomFor(index);
        if (next.X > 0 && next.X + room.X > shelfWidth) next = {0, pages.back().Height};
        if (pages.empty() || (next.Y > 0 && next.Y + room.Y > PageSide)) {
            pages.emplace_back();
            next = {};
        }
        const Xna::Point size = tiles[index].Size();
        places[index] = {pages.size() - 1, {next.X + TileBorder, next.Y + TileBorder, size.X, size.Y}};
        next.X += room.X;
        pages.back().Width = std::max(pages.back().Width, next.X);
        pages.back().Height = std::max(pages.back().Height, next.Y + room.Y);
    }
    return places;
}

void CopyTiles(std::span<const TilePicture> tiles, std::span<const TilePlace> places, std::span<Image> pages) {
    for (Image& page : pages) page.Pixels.resize(CheckedArea(page.Width, page.Height));
    const auto within = [](int at, int length, bool repeat) {
        return repeat ? (at + TileBorder * length) % length : std::clamp(at, 0, length - 1);
    };
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const TilePicture& tile = tiles[index];
        const Xna::Rectangle& target = places[index].Source;
        Image& page = pages[places[index].Page];
        for (int y = -TileBorder; y < target.Height + TileBorder; ++y) {
            const std::ptrdiff_t row = tile.Source.Y + within(y, tile.Source.Height, tile.RepeatY);
            const auto from = tile.Sheet->Pixels.begin() + row * tile.Sheet->Width + tile.Source.X;
            const auto to = page.Pixels.begin() + std::ptrdiff_t{target.Y + y} * page.Width + target.X;
            for (int x = -TileBorder; x < target.Width + TileBorder; ++x)
                to[x] = from[within(x, tile.Source.Width, tile.RepeatX)];
        }
    }
}
}  // namespace Vantage::Formats
