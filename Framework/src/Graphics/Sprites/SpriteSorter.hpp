#pragma once
#include <span>

#include "Graphics/Sprites/SpriteQueue.hpp"

namespace Vantage::Detail {
/// All that a batch has queued.
struct QueuedSprites {
    const BatchSettings& Settings;
    std::span<const Sprite> Sprites;
    std::span<Float4> Turns;
    std::span<const std::shared_ptr<TextureState>> Textures;
};

/// Finds the order in which to draw, without moving the sprites. Ties keep the order in which they were queued.
class SpriteSorter {
public:
    /// Keys whose low halves are the sprites' indices. Empty if the sprites are in order as they are.
    std::span<const std::uint64_t> Sort(const QueuedSprites& queued);

private:
    Pile<std::uint64_t> keys_;
    Pile<std::uint64_t> spare_;
};
}  // namespace Vantage::Detail
