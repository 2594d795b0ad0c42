#include <algorithm>

#include "Formats/Maps/MapDecoder.hpp"
#include "Fuzzer.hpp"

// The input is a map and, after a NUL, the one tileset, template or level that all its references lead to.
void Fuzz(Formats::Bytes input) {
    static const auto picture =
        Formats::EncodePng({448, 192, std::vector<Vantage::Xna::Color>(std::size_t{448} * 192)});
    const auto end = std::find(input.begin(), input.end(), 0);
    const auto readFile = [&](const std::string& path) {
        return path.ends_with(".png") ? picture : std::vector(end == input.end() ? end : end + 1, input.end());
    };
    const Formats::DecodedMap map = Formats::DecodeMap({input.begin(), end}, readFile);

    Require(map.Places.size() == map.Data.Tiles.size());
    for (const Vantage::TileDefinition& tile : map.Data.Tiles) {
        Require(map.Data.FindTile(Vantage::Tile(tile.Id)) == &tile);
        for (const auto& frame : tile.Animation) Require(map.Data.FindTile(Vantage::Tile(frame.Id)));
    }
    for (const Vantage::MapLayer& layer : map.Data.Layers) {
        Require(layer.Parent < &layer - map.Data.Layers.data());
        static_cast<void>(layer.Grid.CellsIn({-100, -100, 200, 200}));
        for (const Vantage::MapObject& object : layer.Objects) static_cast<void>(object.getBounds());
    }
}
