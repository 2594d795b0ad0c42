#include <algorithm>

#include "Formats/Maps/MapDecoder.hpp"
#include "Support/Catch.hpp"
#include "Support/Corpus.hpp"

namespace MapCorpusTests {
using namespace Microsoft::Xna::Framework;
using namespace Vantage;

// Other files whose names end in `cut` lose their second half.
MapData Decode(const std::string& path, const std::string& text, const std::string& cut = "none") {
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    return Formats::DecodeMap(Formats::AsBytes(text),
                              [&](const std::string& other) {
                                  auto bytes = Tests::ReadBytes(folder + other);
                                  if (other.ends_with(cut)) bytes.resize(bytes.size() / 2);
                                  return bytes;
                              })
        .Data;
}

// Each cell as the corpus lists it: layer, x, y and id with flips. LDtk's are in pixels, by the file's order of layers.
std::vector<std::uint32_t> ListCells(const MapData& map, bool ldtk) {
    std::vector<const MapLayer*> layers;
    std::ptrdiff_t levelStart = 0;
    for (const MapLayer& layer : map.Layers) {
        if (!ldtk && layer.Kind == MapLayerKind::Tiles) layers.push_back(&layer);
        if (ldtk && layer.Kind == MapLayerKind::Group) levelStart = std::ssize(layers);
        if (ldtk && layer.Kind != MapLayerKind::Group) layers.insert(layers.begin() + levelStart, &layer);
    }
    std::vector<std::uint32_t> words;
    for (std::uint32_t index = 0; index < layers.size(); ++index) {
        const auto add = [&](Point at, std::uint32_t id) {
            words.insert(words.end(), {index, static_cast<std::uint32_t>(at.X), static_cast<std::uint32_t>(at.Y), id});
        };
        const TileGrid& tiles = layers[index]->Tiles;
        if (!ldtk)
            tiles.ForEach(tiles.getBounds(),
                          [&](Point cell, Tile tile) { add(cell, std::bit_cast<std::uint32_t>(tile)); });
        for (const StackedTile& tile : tiles.getStack()) {
            const auto flips = static_cast<std::uint32_t>(tile.Value.getFlips());
            add(tile.Cell * layers[index]->Grid.CellSize + tile.Shift,
                (tile.Value.getId() - 1) | (flips >> 1 & 0x40000000) | flips << 1);
        }
    }
    return words;
}

TEST_CASE("Real maps give their expected values", "[Maps][external]") {
    int checked = 0;
    for (auto row : Tests::ReadCorpus("maps")) {
        INFO(row["file"]);
        const std::string path = row["path"];
        const std::string text = Tests::ReadText(path);
        const MapData map = Decode(path, text);
        const bool ldtk = row["orientation"] == "ldtk";
        const auto expect = [&](const char* column, auto value) {
            CHECK((row[column] == "-" ? "-" : Join(value)) == row[column]);
        };
        const auto layersOf = [&](MapLayerKind kind) {
            return std::count_if(map.Layers.begin(), map.Layers.end(),
                                 [&](const MapLayer& layer) { return layer.Kind == kind; });
        };
        constexpr const char* orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
        if (!ldtk) expect("orientation", orientations[static_cast<int>(map.Layers.at(0).Grid.Orientation)]);
        expect("infinite", int{map.Infinite});
        expect("width", map.Size.X);
        expect("height", map.Size.Y);
        expect("tile_width", map.CellSize.X);
        expect("tile_height", map.CellSize.Y);
        // The corpus does not count the tileset that a template brings with it.
        expect("tilesets", map.Tilesets.size() - (row["file"].ends_with("object_template.tmx") ? 1 : 0));
        expect("tile_layers", layersOf(MapLayerKind::Tiles));
        expect("object_layers", layersOf(MapLayerKind::Objects));
        expect("image_layers", layersOf(MapLayerKind::Image));
        expect("groups", layersOf(MapLayerKind::Group));

        std::size_t objects = 0;
        std::ptrdiff_t values = 0;
        std::string levels;
        for (const MapLayer& layer : map.Layers) {
            objects += layer.Objects.size();
            values += std::count_if(layer.Values.begin(), layer.Values.end(), [](int value) { return value != 0; });
            if (layer.Type == "Level") levels += Join(levels.empty() ? "" : ",", layer.Size.X, 'x', layer.Size.Y);
        }
        expect("objects", objects);
        expect("details", Join("levels=", levels, " intgrid_nonzero=", values));

        const std::vector<std::uint32_t> words = ListCells(map, ldtk);
        int flipped = 0;
        for (std::size_t at = 3; at < words.size(); at += 4) flipped += words[at] >> 28 != 0;
        expect("cells", words.size() / 4);
        expect("flipped", flipped);
        CHECK(Tests::CrcOf(words) == row["crc_cells"]);
        ++checked;
    }
    CHECK(checked == 22);
}

TEST_CASE("A real map names any other file of its own that is cut short", "[Maps][external]") {
    const auto [file, cut] =
        GENERATE(table<std::string, std::string>({{"rs-tiled/tiled_object_template.tmx", ".tsx"},
                                                  {"rs-tiled/tiled_object_template.tmx", ".tx"},
                                                  {"tiled/forest/forest.tmx", ".png"},
                                                  {"pytiled/layer_tests/all_layer_types/map.json", ".json"},
                                                  {"ldtk/SeparateLevelFiles.ldtk", ".ldtkl"}}));
    const std::string path = Tests::ExternalPath("corpus/maps/" + file);
    const std::string ending = cut;
    CHECK_THROWS_WITH(Decode(path, Tests::ReadText(path), ending), ContainsSubstring(ending + "\": "));
}
}  // namespace MapCorpusTests
