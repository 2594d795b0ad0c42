#include "Formats/Maps/MapDecoder.hpp"

#include "Formats/Maps/Ldtk.hpp"
#include "Formats/Maps/TiledMap.hpp"

namespace Vantage::Formats {
DecodedMap DecodeMap(Bytes bytes, const MapFileReader& readFile) {
    MapBuilder builder(readFile);
    const TiledDocument document(bytes);
    const TiledNode root = document.Root();
    if (root.AsJson() && root.Has("defs")) {
        ReadLdtk(*root.AsJson(), builder);
    } else if (root.Has("orientation") && root.Has("tilewidth")) {
        ReadTiledMap(root, builder);
    } else {
        throw FormatError(
            "the file is neither a Tiled map nor an LDtk project; tilesets, templates and separate levels load through "
            "one of those");
    }
    return builder.Finish();
}
}  // namespace Vantage::Formats
