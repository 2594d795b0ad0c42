#include "Graphics/Sprites/SpriteSorter.hpp"

#include <bit>
#include <numeric>

namespace Vantage::Detail {
// A whole number that rises as the float does.
static std::uint32_t Rank(float depth) {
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

std::span<const std::uint64_t> SpriteSorter::Sort(const QueuedSprites& queued) {
    const SpriteSortMode mode = queued.Settings.Sort;
    if (mode == SpriteSortMode::Deferred || mode == SpriteSortMode::Immediate) return {};

    const std::size_t count = queued.Sprites.size();
    keys_.Reserve(std::bit_ceil(count), 0);
    const std::span keys(keys_.data(), count);
    const auto makeKeys = [&](auto rank) {
        for (std::size_t index = 0; index < count; ++index)
            keys[index] = std::uint64_t{rank(queued.Sprites[index])} << 32 | index;
    };
    if (mode == SpriteSortMode::Texture) {
        // Two open batches can make one list a texture twice, so each texture is ranked by one of its places.
        for (std::uint32_t place = 0; place < queued.Textures.size(); ++place)
            queued.Textures[place]->HeldIndex = place;
        for (const auto& texture : queued.Textures) texture->HeldBy = 0;
        makeKeys([&](const Sprite& sprite) { return queued.Textures[sprite.Texture]->HeldIndex; });
    } else {
        const std::uint32_t reverse = mode == SpriteSortMode::BackToFront ? ~0U : 0U;
        makeKeys([&](const Sprite& sprite) { return Rank(sprite.Depth) ^ reverse; });
    }
    if (std::ranges::is_sorted(keys)) return {};

    constexpr std::size_t WorthCounting = 400;
    if (count < WorthCounting) {
        std::ranges::sort(keys);
        return keys;
    }
    spare_.Reserve(std::bit_ceil(count), 0);
    return RadixSort(keys, {spare_.data(), count});
}
}  // namespace Vantage::Detail
