#include "Formats/Atlases/AtlasDecoder.hpp"
#include "Vantage/Atlas.hpp"
#include "Vantage/TextureLoader.hpp"

namespace Vantage {
namespace {
using SheetLoader = AssetLoader<Xna::Graphics::Texture2D>;

// Exporters write the image's path as it was on the artist's machine, and files are renamed afterwards.
AssetFile OpenSheet(const AssetFile& file, const std::string& named) {
    const auto lastPart = [](const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); };
    const std::string own = lastPart(file.getName());
    const std::string stem = own.substr(0, own.rfind('.'));
    for (const std::string& path : {named, lastPart(named), stem}) {
        if (path.empty()) continue;
        if (auto sheet = file.TryOpen(path, SheetLoader::Extensions)) return std::move(*sheet);
    }
    return file.Open(named.empty() ? stem : named, SheetLoader::Extensions);
}
}  // namespace

AssetFinisher<Atlas> AssetLoader<Atlas>::Read(AssetFile& file) {
    Formats::DecodedAtlas atlas = Formats::DecodeAtlas(file.getBytes());
    AssetFile sheet = OpenSheet(file, atlas.Image);
    auto makeTexture = Formats::WithinFile(sheet.getName(), [&] { return SheetLoader::Read(sheet, {}); });
    return [data = std::move(atlas.Data), makeTexture = std::move(makeTexture)](Xna::Content::ContentManager& content) {
        const Xna::Graphics::Texture2D texture = makeTexture(content);
        Formats::CheckAtlasFits(data, {texture.getWidthProperty(), texture.getHeightProperty()});
        return Atlas(texture, data);
    };
}
}  // namespace Vantage
