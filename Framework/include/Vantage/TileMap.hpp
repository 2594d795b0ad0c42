#pragma once
#include <memory>
#include <span>
#include <string_view>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/AssetLoader.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/MapData.hpp"

namespace Vantage {
namespace Detail {
struct MapState;
}

/// How a map is drawn.
struct MapDrawOptions {
    bool Smooth = false;                               ///< Linear filtering, in place of sharp pixels.
    Xna::Color Tint = Xna::Color::White;               ///< Multiplies every layer.
    const Xna::Graphics::BlendState* Blend = nullptr;  ///< Null for AlphaBlend.
    Xna::Graphics::Effect* Effect = nullptr;           ///< As for SpriteBatch::Begin.
};

/// A Tiled map or an LDtk project: `content.Load<TileMap>("Maps/island")`.
/// A shared handle: copies, and later loads of the same name, see the same tiles. Using an empty one throws
/// System::InvalidOperationException. A reference to a layer follows hot reloads that keep the list of layers.
/// Other references stay safe, but show the map as it was.
class TileMap {
public:
    /// An empty handle.
    TileMap() = default;

    /// Its size, bounds, properties, layers and tilesets.
    [[nodiscard]] const MapData& getData() const;
    /// The layers, lowest first, each group just before its own.
    [[nodiscard]] std::span<MapLayer> getLayers() const;
    /// The first layer of this name, or null. "Level_1/Walls" is a layer in a group or level.
    [[nodiscard]] MapLayer* FindLayer(std::string_view name) const;
    /// As FindLayer, but throws std::out_of_range, listing the layers that there are.
    [[nodiscard]] MapLayer& GetLayer(std::string_view name) const;
    /// The first object of this name in any layer, or null.
    [[nodiscard]] MapObject* FindObject(std::string_view name) const;
    /// The custom values of a tile; none for an empty or unknown one.
    [[nodiscard]] const MapProperties& GetProperties(Tile tile) const;
    /// How many times hot reload has replaced the map, so that a game can tell when to read it again.
    [[nodiscard]] int getRevision() const;

    /// The cell of a layer that is drawn at a screen point, parallax included.
    [[nodiscard]] Xna::Point PickCell(const Camera2D& camera, const MapLayer& layer, Xna::Vector2 screen) const;

    /// Advances the animated tiles. Throws std::invalid_argument unless the time is finite and not negative.
    void Update(float seconds) const;
    /// Draws what the camera sees of every visible layer. Call it outside Begin and End: it calls them itself.
    /// A tile that no tileset has is not drawn.
    void Draw(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const MapDrawOptions& options = {}) const;
    /// As Draw, for one layer or one group.
    void DrawLayer(Xna::Graphics::SpriteBatch& batch, const Camera2D& camera, const MapLayer& layer,
                   const MapDrawOptions& options = {}) const;
    /// Draws a tile object between the game's own Begin and End, even a hidden one, to sort it among sprites.
    void DrawObject(Xna::Graphics::SpriteBatch& batch, const MapObject& object, Xna::Color color = Xna::Color::White,
                    float layerDepth = 0) const;

private:
    friend struct AssetLoader<TileMap>;
    [[nodiscard]] Detail::MapState& State() const;

    std::shared_ptr<Detail::MapState> state_;
};

/// Loads Tiled maps and LDtk projects.
template <>
struct AssetLoader<TileMap> {
    ///@{
    /// See AssetLoader.
    static constexpr std::string_view Name = "TileMap";
    static constexpr std::string_view Extensions[] = {".tmx", ".tmj", ".ldtk", ".json"};
    static AssetFinisher<TileMap> Read(AssetFile& file);
    static void Replace(TileMap& live, TileMap fresh);
    ///@}
};
}  // namespace Vantage
