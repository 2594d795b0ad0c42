#include "Graphics/Sprites/SpriteSorter.hpp"

#include <bit>
#include <numeric>

#include "Graphics/Sprites/OverlapGrid.hpp"

namespace Vantage::Detail {
constexpr std::size_t WorthCounting = 400;  // Fewer keys are sorted faster by comparing them.

// A whole number that rises as the float does.
static std::uint32_t DepthRank(float depth) {
    const auto bits = std::bit_cast<std::int32_t>(depth + 0.0F);  // The sum makes -0 equal to 0.
    return static_cast<std::uint32_t>(bits) ^ (static_cast<std::uint32_t>(bits >> 31) | 0x80000000);
}

// Sorts by the high half, 11 bits at a time from the lowest, and returns whichever list holds the result.
static std::span<std::uint64_t> RadixSort(std::span<std::uint64_t> keys, std::span<std::uint64_t> spare) {
    constexpr int DigitBits = 11;
    const auto digit = [](std::uint64_t key, std::size_t pass) {
        return key >> (32 + pass * DigitBits) & ((1U << DigitBits) - 1);
    };
    std::array<std::array<std::uint32_t, 1U << DigitBits>, 3> counts{};
    for (const std::uint64_t key : keys) {
        ++counts[0][digit(key, 0)];
        ++counts[1][digit(key, 1)];
        ++counts[2][digit(key, 2)];
    }
    for (std::size_t pass = 0; pass < counts.size(); ++pass) {
        auto& places = counts[pass];
        if (places[digit(keys[0], pass)] == keys.size()) continue;
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const std::uint64_t key : keys) spare[places[digit(key, pass)]++] = key;
        std::swap(keys, spare);
    }
    return keys;
}

template <class Rank>
SpriteSorter::Order SpriteSorter::MakeKeys(const QueuedSprites& queued, Rank rank) {
    keys_.Reserve(std::bit_ceil(queued.Sprites.size()), 0);
    const Order keys(keys_.data(), queued.Sprites.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        keys[index] = std::uint64_t{rank(queued.Sprites[index])} << 32 | index;
    return keys;
}

SpriteSorter::Order SpriteSorter::SortKeys(Order keys) {
    if (keys.size() < WorthCounting) {
        std::ranges::sort(keys);
        return keys;
    }
    spare_.Reserve(std::bit_ceil(keys.size()), 0);
    if (RadixSort(keys, {spare_.data(), keys.size()}).data() != keys.data()) std::swap(keys_, spare_);
    return {keys_.data(), keys.size()};
}

SpriteSorter::Order SpriteSorter::Sort(const QueuedSprites& queued) {
    const SpriteSortMode mode = queued.Settings.Sort;
    if (mode == SpriteSortMode::Deferred || mode == SpriteSortMode::Immediate) return {};

    Order keys;
    if (mode == SpriteSortMode::Texture) {
        // Two open batches can make one list a texture twice, so each texture is ranked by one of its places.
        for (std::uint32_t place = 0; place < queued.Textures.size(); ++place)
            queued.Textures[place]->HeldIndex = place;
        for (const auto& texture : queued.Textures) texture->HeldBy = 0;
        keys = MakeKeys(queued, [&](const Sprite& sprite) { return queued.Textures[sprite.Texture]->HeldIndex; });
    } else {
        const std::uint32_t reverse = mode == SpriteSortMode::BackToFront ? ~0U : 0U;
        keys = MakeKeys(queued, [&](const Sprite& sprite) { return DepthRank(sprite.Depth) ^ reverse; });
    }
    return std::ranges::is_sorted(keys) ? Order() : SortKeys(keys);
}

// Judged from a sample of neighbours, since a look at every sprite would cost a good part of drawing it.
static bool ChangesTextureOften(const QueuedSprites& queued, SpriteSorter::Order order) {
    const auto textureAt = [&](std::size_t place) {
        return queued.Sprites[order.empty() ? place : static_cast<std::uint32_t>(order[place])].Texture;
    };
    constexpr std::size_t Pairs = 61;
    std::size_t changes = 0;
    for (std::size_t pair = 0; pair < Pairs; ++pair) {
        const std::size_t place = pair * queued.Sprites.size() / Pairs;
        changes += textureAt(place) != textureAt(place + 1);
    }
    return changes > Pairs / 4;
}

SpriteSorter::Order SpriteSorter::Regroup(const QueuedSprites& queued, Order order, const Affine& toViewport,
                                          Point viewportSize) {
    const std::size_t count = queued.Sprites.size();
    const std::uint64_t round = std::bit_ceil(queued.Textures.size());
    if (count < WorthCounting || count * round > UINT32_MAX || !ChangesTextureOften(queued, order)) return order;
    if (order.empty()) order = MakeKeys(queued, [](const Sprite&) { return 0U; });

    // Textures take turns, round and round. A sprite joins its texture's first turn that is not before any beneath it.
    OverlapGrid turns(viewportSize);
    for (std::uint64_t& key : order) {
        const auto index = static_cast<std::uint32_t>(key);
        const Sprite& sprite = queued.Sprites[index];
        SpriteCorners corners(sprite, queued.Turns.data());
        corners.Move(toViewport);
        const OverlapGrid::Cells cells = turns.CellsUnder(corners.Top, corners.Bottom);
        const std::uint32_t beneath = turns.Highest(cells);
        const std::uint32_t turn = beneath + ((sprite.Texture - beneath) & static_cast<std::uint32_t>(round - 1));
        turns.Fill(cells, turn);
        key = std::uint64_t{turn} << 32 | index;
    }
    return SortKeys(order);
}
}  // namespace Vantage::Detail
