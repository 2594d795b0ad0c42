#pragma once
#include <string>
#include <vector>

#include "Vantage/AssetLoader.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class SpriteFont;
}

namespace Vantage {
/// How a TTF or OTF becomes a font: `Vantage::Load<SpriteFont>(content, name, Vantage::FontOptions{.Size = 32})`.
/// The other font formats fix their own size and characters, and refuse any options but the default ones.
struct FontOptions {
    /// The height of the em in pixels, from 1 to 1024, as in CSS. 16 is a .spritefont's 12 points.
    float Size = 16;
    /// Asset names of other TTF or OTF files, searched in order for characters that the font lacks.
    std::vector<std::string> Fallbacks{};

    /// Equal options load the same font.
    bool operator==(const FontOptions&) const = default;
};

/// Loads TrueType and OpenType fonts, .spritefont descriptions, BMFont files, JSON glyph tables and XNB fonts.
template <>
struct AssetLoader<Xna::Graphics::SpriteFont> {
    ///@{
    /// See AssetLoader.
    using Options = FontOptions;
    static constexpr std::string_view Name = "SpriteFont";
    static constexpr std::string_view Extensions[] = {".cnj", ".font.json", ".xnb", ".spritefont",
                                                      ".fnt", ".ttf",       ".otf", ".ttc"};
    static AssetFinisher<Xna::Graphics::SpriteFont> Read(AssetFile& file, const Options& options);
    static void Replace(Xna::Graphics::SpriteFont& live, Xna::Graphics::SpriteFont fresh);
    ///@}
};
}  // namespace Vantage
