#pragma once
#include <cstdint>

#include "Vantage/Detail/Flags.hpp"

namespace Vantage {
/// How a tile is mirrored. Diagonal applies first, so with Horizontal it makes a quarter turn clockwise.
enum class TileFlips : std::uint32_t {
    None = 0,                 ///< As in the tileset.
    Horizontal = 0x80000000,  ///< Left and right change places.
    Vertical = 0x40000000,    ///< Top and bottom change places.
    Diagonal = 0x20000000,    ///< X and Y change places. On a hexagonal map, 60 degrees clockwise after the flips.
    Turn120 = 0x10000000,     ///< On a hexagonal map, 120 degrees clockwise after the flips.
};
VANTAGE_FLAGS(TileFlips)

/// What a cell holds: a tile's id and its flips, in four bytes.
class Tile {
public:
    /// No tile.
    constexpr Tile() = default;
    /// The id counts through all the map's tilesets from 1, and may carry flips in its top bits as Tiled's ids do.
    constexpr explicit Tile(std::uint32_t id, TileFlips flips = TileFlips::None)
        : bits_(id | static_cast<std::uint32_t>(flips)) {}

    /// The id without the flips; 0 for no tile.
    [[nodiscard]] constexpr std::uint32_t getId() const { return bits_ & IdMask; }
    /// How the tile is mirrored.
    [[nodiscard]] constexpr TileFlips getFlips() const { return static_cast<TileFlips>(bits_ & ~IdMask); }
    /// Whether the id is 0.
    [[nodiscard]] constexpr bool IsEmpty() const { return getId() == 0; }
    /// Compares id and flips.
    constexpr bool operator==(const Tile&) const = default;

private:
    static constexpr std::uint32_t IdMask = 0x0FFFFFFF;
    std::uint32_t bits_ = 0;
};
}  // namespace Vantage
