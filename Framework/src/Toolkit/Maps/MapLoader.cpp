#include <algorithm>
#include <cstdlib>

#include "Formats/Maps/MapDecoder.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Toolkit/Maps/MapState.hpp"
#include "Vantage/TileMap.hpp"

namespace Vantage {
namespace {
// Wherever it is turned, a tile stays within one and a half times its longer side of the corner that it stands on.
float ReachOf(const Detail::TileSprite& sprite, Xna::Point cell) {
    const int offset = std::max(std::abs(sprite.Set->Offset.X), std::abs(sprite.Set->Offset.Y));
    const auto side = static_cast<float>(std::max(sprite.Source.Width, sprite.Source.Height));
    const float scale = sprite.Set->FitToCell
                            ? static_cast<float>(std::max(cell.X, cell.Y)) /
                                  static_cast<float>(std::min(sprite.Source.Width, sprite.Source.Height))
                            : 1;
    return (1.5f * side + static_cast<float>(offset)) * scale;
}

void Prepare(Detail::MapState& map, Formats::DecodedMap decoded, Xna::Graphics::GraphicsDevice& device) {
    map.Data = std::move(decoded.Data);
    for (const Formats::Image& page : decoded.Pages) {
        map.Pages.emplace_back(device, page.Width, page.Height)
            .SetData(page.Pixels.data(), static_cast<int>(page.Pixels.size()));
    }
    const std::vector<TileDefinition>& tiles = map.Data.Tiles;
    map.Sprites.resize(tiles.size());
    map.Shown.resize(tiles.empty() ? 0 : tiles.back().Id + 1);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const TileDefinition& tile = tiles[index];
        Detail::TileSprite& sprite = map.Sprites[index];
        sprite = {&map.Pages[decoded.Places[index].Page], decoded.Places[index].Source};
        map.Shown[tile.Id] = &sprite;
        if (!tile.Animation.empty()) map.Animated.push_back(&tile);
        if (tile.TilesetIndex < 0) continue;
        sprite.Set = &map.Data.Tilesets[static_cast<std::size_t>(tile.TilesetIndex)];
        map.Reach = std::max(map.Reach, ReachOf(sprite, map.Data.CellSize));
    }
}
}  // namespace

AssetFinisher<TileMap> AssetLoader<TileMap>::Read(AssetFile& file) {
    const auto readFile = [&file](const std::string& path) {
        AssetFile other = file.Open(path);
        const auto bytes = other.getBytes();
        return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
    };
    const auto decoded = std::make_shared<Formats::DecodedMap>(Formats::DecodeMap(file.getBytes(), readFile));
    return [decoded](Xna::Content::ContentManager& content) {
        TileMap map;
        map.state_ = std::make_shared<Detail::MapState>();
        Prepare(*map.state_, std::move(*decoded), GetGraphicsDevice(content));
        map.Update(0);
        return map;
    };
}

void AssetLoader<TileMap>::Replace(TileMap& live, TileMap fresh) {
    Detail::MapState& old = live.State();
    Detail::MapState& next = fresh.State();
    std::vector<MapLayer>& layers = old.Data.Layers;
    const auto sameName = [](const MapLayer& a, const MapLayer& b) { return a.Name == b.Name; };
    if (std::equal(layers.begin(), layers.end(), next.Data.Layers.begin(), next.Data.Layers.end(), sameName)) {
        // The new layers move to where the old ones were, so that references to them stay current.
        std::swap_ranges(layers.begin(), layers.end(), next.Data.Layers.begin());
        layers.swap(next.Data.Layers);
    }
    for (MapLayer& layer : layers) layer.Tiles = {};
    next.Retired = std::move(old.Retired);
    next.Retired.push_back(std::move(old.Data));
    next.Ticks = old.Ticks;
    old = std::move(next);
    live.Update(0);
}
}  // namespace Vantage
