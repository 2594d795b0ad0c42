#include "Vantage/TileMap.hpp"

#include <stdexcept>

#include "System/InvalidOperationException.hpp"
#include "Toolkit/AnimationTime.hpp"
#include "Toolkit/Maps/LayerPainter.hpp"
#include "Toolkit/Maps/LayerView.hpp"
#include "Toolkit/Maps/TileQuad.hpp"
#include "Toolkit/NameList.hpp"

namespace Vantage {
namespace {
bool HasPath(const MapData& map, const MapLayer& layer, std::string_view path) {
    for (const MapLayer* link = &layer; link && path.ends_with(link->Name); link = Detail::ParentOf(map, *link)) {
        path.remove_suffix(link->Name.size());
        if (path.empty()) return true;
        if (!path.ends_with('/')) return false;
        path.remove_suffix(1);
    }
    return false;
}

std::uint32_t IdShownAt(const std::vector<TileFrame>& frames, std::int64_t milliseconds) {
    std::int64_t cycle = 0;
    for (const TileFrame& frame : frames) cycle += frame.Milliseconds;
    std::int64_t left = cycle > 0 ? milliseconds % cycle : 0;
    for (const TileFrame& frame : frames) {
        left -= frame.Milliseconds;
        if (left < 0) return frame.Id;
    }
    return frames.front().Id;
}
}  // namespace

Detail::MapState& TileMap::State() const {
    if (!state_)
        throw System::InvalidOperationException("TileMap: this handle is empty. Assign it a loaded map first.");
    return *state_;
}

const MapData& TileMap::getData() const { return State().Data; }

std::span<MapLayer> TileMap::getLayers() const { return State().Data.Layers; }

int TileMap::getRevision() const { return static_cast<int>(State().Retired.size()); }

MapLayer* TileMap::FindLayer(std::string_view name) const {
    for (MapLayer& layer : getLayers()) {
        if (HasPath(getData(), layer, name)) return &layer;
    }
    return nullptr;
}

MapLayer& TileMap::GetLayer(std::string_view name) const {
    if (MapLayer* layer = FindLayer(name)) return *layer;
    throw std::out_of_range(Join("TileMap::GetLayer(\"", name, "\"): no such layer. ", Detail::NameList(getLayers())));
}

MapObject* TileMap::FindObject(std::string_view name) const {
    for (MapLayer& layer : getLayers()) {
        for (MapObject& object : layer.Objects) {
            if (object.Name == name) return &object;
        }
    }
    return nullptr;
}

const MapProperties& TileMap::GetProperties(Tile tile) const {
    static const MapProperties none;
    const TileDefinition* definition = getData().FindTile(tile);
    return definition ? definition->Properties : none;
}

Xna::Point TileMap::PickCell(const Camera2D& camera, const MapLayer& layer, Xna::Vector2 screen) const {
    return layer.Grid.WorldToCell(Detail::LayerView(getData(), layer, camera).ScreenToLayer(screen));
}

void TileMap::Update(float seconds) const {
    Detail::MapState& map = State();
    map.Ticks = Detail::AdvanceTicks(map.Ticks, seconds, "TileMap::Update");
    for (const TileDefinition* tile : map.Animated) {
        const TileDefinition* shown =
            map.Data.FindTile(Tile(IdShownAt(tile->Animation, Detail::WholeMilliseconds(map.Ticks))));
        map.Shown[tile->Id] = &map.Sprites[static_cast<std::size_t>(shown - map.Data.Tiles.data())];
    }
}

void TileMap::Draw(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const MapDrawOptions& options) const {
    for (const MapLayer& layer : getLayers()) Detail::PaintLayer(State(), layer, batch, camera, options);
}

void TileMap::DrawLayer(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const MapLayer& layer,
                        const MapDrawOptions& options) const {
    Detail::PaintLayer(State(), layer, batch, camera, options);
    if (layer.Kind != MapLayerKind::Group) return;
    for (const MapLayer& member : getLayers()) {
        const MapLayer* group = Detail::ParentOf(getData(), member);
        while (group && group != &layer) group = Detail::ParentOf(getData(), *group);
        if (group) Detail::PaintLayer(State(), member, batch, camera, options);
    }
}

void TileMap::DrawObject(Xna::Graphics::SpriteBatch& batch, const MapObject& object, Xna::Color color,
                         float layerDepth) const {
    const Detail::TileSprite* sprite = State().SpriteOf(object.Picture);
    if (!sprite) return;
    const bool hexagonal = !getLayers().empty() && getLayers().front().Grid.Orientation == MapOrientation::Hexagonal;
    Detail::TileQuad(*sprite, object, hexagonal).Draw(batch, object.Position, color * object.Opacity, layerDepth);
}
}  // namespace Vantage
