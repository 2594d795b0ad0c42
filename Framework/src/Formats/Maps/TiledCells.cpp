#include "Formats/Maps/TiledCells.hpp"

#include <zstd.h>

#include <algorithm>
#include <array>

#include "Formats/Deflate.hpp"

namespace Vantage::Formats {
namespace {
enum class CellEncoding { Plain, Csv, Base64 };
enum class CellCompression { None, Zlib, Gzip, Zstd };
struct CellFormat {
    CellEncoding Encoding;
    CellCompression Compression;
};

bool IsBlank(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }

std::vector<std::uint8_t> DecodeBase64(std::string_view text, const TiledNode& node) {
    static constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (std::size_t at = 0; at < digits.size(); ++at)
            table[static_cast<std::uint8_t>(digits[at])] = static_cast<int>(at);
        return table;
    }();
    std::vector<std::uint8_t> bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        const int value = values[static_cast<std::uint8_t>(letter)];
        if (value < 0) {
            if (letter != '=' && !IsBlank(letter)) node.Fail("holds cells that are not base64");
            continue;
        }
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        count += 6;
        if (count >= 8) bytes.push_back(static_cast<std::uint8_t>(bits >> (count -= 8)));
    }
    return bytes;
}

// Gives no tiles unless the bytes hold exactly that many.
std::vector<Tile> Unpack(Bytes bytes, CellCompression compression, std::size_t count) {
    static_assert(std::endian::native == std::endian::little && sizeof(Tile) == 4);
    constexpr std::size_t BestZstdRatio = 32768;  // A block of 128 KiB from four bytes.
    const std::size_t size = count * sizeof(Tile);
    const bool zstd = compression == CellCompression::Zstd, plain = compression == CellCompression::None;
    if (plain ? size != bytes.size() : size / (zstd ? BestZstdRatio : BestDeflateRatio) > bytes.size()) return {};

    std::vector<Tile> tiles(count);
    if (plain) {
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::uint8_t*>(tiles.data()));
    } else if (zstd) {
        if (ZSTD_decompress(tiles.data(), size, bytes.data(), bytes.size()) != size) return {};
    } else {
        const auto wrapper = compression == CellCompression::Zlib ? DeflateWrapper::Zlib : DeflateWrapper::Gzip;
        if (Inflate(wrapper, bytes, tiles.data(), size) != size) return {};
    }
    return tiles;
}

void ReadCsvCells(std::string_view text, const TiledNode& node, std::vector<Tile>& tiles) {
    const char* last = text.data() + text.size();
    for (const char* at = text.data(); at != last;) {
        if (*at == ',' || IsBlank(*at)) {
            ++at;
            continue;
        }
        std::uint32_t id = 0;
        const auto [end, error] = std::from_chars(at, last, id);
        if (error != std::errc()) {
            node.Fail(Join("has \"", Trim(std::string_view(at, last).substr(0, 12)),
                           "\" where a tile's id or a comma should be"));
        }
        tiles.emplace_back(id);
        at = end;
    }
}

std::vector<Tile> DecodeCells(CellFormat format, const TiledNode& block, std::size_t count) {
    const Json* json = block.AsJson();
    std::vector<Tile> tiles;
    if (format.Encoding == CellEncoding::Base64) {
        const auto bytes = DecodeBase64(json ? json->At("data").Text() : block.AsXml().Text(), block);
        tiles = Unpack(bytes, format.Compression, count);
        if (tiles.size() != count)
            block.Fail(Join("has data that is damaged, or is not the ", count, " cells of its size"));
    } else if (json) {
        for (const Json& id : json->At("data").Items()) tiles.emplace_back(id.As<std::uint32_t>());
    } else if (format.Encoding == CellEncoding::Csv) {
        ReadCsvCells(block.AsXml().Text(), block, tiles);
    } else {
        for (const XmlElement tile : block.AsXml().Children("tile"))
            tiles.emplace_back(tile.Get<std::uint32_t>("gid", 0));
    }
    if (tiles.size() != count) block.Fail(Join("has ", tiles.size(), " cells, but its size needs ", count));
    return tiles;
}

void ReadCellBlock(CellFormat format, const TiledNode& block, const Xna::Rectangle& area,
                   const std::vector<bool>& known, TileGrid& grid, MapBuilder& builder) {
    if (std::int64_t{area.Width} * area.Height > MaxLayerCells) {
        block.Fail(Join("has ", area.Width, "x", area.Height, " cells, past the limit of ", MaxLayerCells));
    }
    if (area.getRightProperty() > TileGrid::MaxCell || area.getBottomProperty() > TileGrid::MaxCell) {
        block.Fail(Join("has cells further out than the limit of ", TileGrid::MaxCell));
    }
    const auto width = static_cast<std::size_t>(area.Width);
    const std::size_t count = width * static_cast<std::size_t>(area.Height);
    builder.Charge(count * sizeof(Tile));
    const std::vector<Tile> tiles = DecodeCells(format, block, count);

    const std::size_t before = grid.getMemory();
    std::size_t charged = count * sizeof(Tile);
    for (std::size_t start = 0; start < count; start += width) {
        const auto row = std::span(tiles).subspan(start, width);
        const int y = area.Y + static_cast<int>(start / width);
        for (const Tile& tile : row) {
            if (tile.getId() < known.size() && known[tile.getId()]) continue;
            block.Fail(Join("has tile ", tile.getId(), " in cell (", area.X + (&tile - row.data()), ", ", y,
                            "), but no tileset has that id"));
        }
        grid.SetRow({area.X, y}, row);
        // A narrow block takes more of the grid than its cells do.
        const std::size_t used = std::max(charged, grid.getMemory() - before);
        builder.Charge(used - charged);
        charged = used;
    }
}
}  // namespace

void ReadTiledCells(const TiledNode& node, const std::vector<bool>& known, MapLayer& layer, MapBuilder& builder) {
    const TiledNode data = node.AsJson() ? node : node.Child("data");
    if (!data) node.Fail("has no <data>");
    const CellFormat format{static_cast<CellEncoding>(data.Choice("encoding", {"", "csv", "base64"})),
                            static_cast<CellCompression>(data.Choice("compression", {"", "zlib", "gzip", "zstd"}))};
    const std::vector<TiledNode> chunks = data.List("chunk", "chunks");
    const bool blank = !data.Has("data") && Trim(data.AsXml().Text()).empty() && !data.AsXml().Child("tile");
    if (chunks.empty() && !(blank && builder.Map.Infinite)) {
        ReadCellBlock(format, data, {0, 0, layer.Size.X, layer.Size.Y}, known, layer.Tiles, builder);
    }
    for (const TiledNode& chunk : chunks) {
        constexpr int Far = TileGrid::MaxCell;
        const Xna::Rectangle area(chunk.Whole("x", -Far, Far), chunk.Whole("y", -Far, Far),
                                  chunk.Whole("width", 1, Far), chunk.Whole("height", 1, Far));
        ReadCellBlock(format, chunk, area, known, layer.Tiles, builder);
    }
}
}  // namespace Vantage::Formats
