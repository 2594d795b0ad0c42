#include "Vantage/EffectLoader.hpp"

#include "Formats/FormatError.hpp"
#include "Graphics/Replace.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"

namespace Vantage {
using SharedEffect = std::shared_ptr<Xna::Graphics::Effect>;

AssetFinisher<SharedEffect> AssetLoader<SharedEffect>::Read(AssetFile& file) {
    // A ported game brings these along, and "no such asset" would mislead.
    if (file.HasExtension(".fx") || file.HasExtension(".xnb")) {
        throw Formats::FormatError(
            "HLSL and compiled effects cannot be read; write the shader in GLSL, in a .glsl file of the same name");
    }
    return [source = std::string(file.getText()), name = file.getName()](Xna::Content::ContentManager& content) {
        auto effect = std::make_shared<Xna::Graphics::Effect>(GetGraphicsDevice(content), source, name);
        effect->setNameProperty(name);
        return effect;
    };
}

void AssetLoader<SharedEffect>::Replace(SharedEffect& live, SharedEffect fresh) {
    Detail::ReplaceContents(*live, *fresh);
}
}  // namespace Vantage
