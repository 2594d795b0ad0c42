#pragma once
#include <memory>

#include "Vantage/AssetLoader.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class Effect;
}

namespace Vantage {
/// Loads GLSL files: `content.Load<std::shared_ptr<Effect>>("Shaders/ripple")`.
template <>
struct AssetLoader<std::shared_ptr<Xna::Graphics::Effect>> {
    ///@{
    /// See AssetLoader.
    static constexpr std::string_view Name = "std::shared_ptr<Effect>";
    static constexpr std::string_view Extensions[] = {".glsl", ".frag", ".fs", ".fx", ".xnb"};
    static AssetFinisher<std::shared_ptr<Xna::Graphics::Effect>> Read(AssetFile& file);
    static void Replace(std::shared_ptr<Xna::Graphics::Effect>& live, std::shared_ptr<Xna::Graphics::Effect> fresh);
    ///@}
};
}  // namespace Vantage
