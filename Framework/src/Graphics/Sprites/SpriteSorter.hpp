#pragma once
#include <span>

#include "Graphics/Sprites/Pile.hpp"
#include "Graphics/Sprites/QueuedSprites.hpp"

namespace Vantage::Detail {
/// Finds the order in which to draw, without moving the sprites. Ties keep the order in which they were queued.
class SpriteSorter {
public:
    /// Keys whose low halves are the sprites' indices. Empty if the sprites are in order as they are.
    using Order = std::span<std::uint64_t>;

    Order Sort(const QueuedSprites& queued);
    /// Takes what Sort returned. If textures change often, brings each one's sprites together, but never moves a sprite
    /// past one that it may overlap, so the picture is the same.
    Order Regroup(const QueuedSprites& queued, Order order, const Affine& toViewport, Point viewportSize);

private:
    template <class Rank>
    Order MakeKeys(const QueuedSprites& queued, Rank rank);
    Order SortKeys(Order keys);

    Pile<std::uint64_t> keys_;
    Pile<std::uint64_t> spare_;
};
}  // namespace Vantage::Detail
