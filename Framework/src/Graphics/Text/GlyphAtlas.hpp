#pragma once
#include <vector>

#include "Formats/Fonts/Glyphs.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

namespace Vantage::Detail {
/// The textures that hold a font's glyphs. A glyph never moves, so one can be added in the middle of a batch.
class GlyphAtlas {
public:
    struct Place {
        std::size_t Page;
        Xna::Rectangle Source;
    };

    /// Finished pages, which take no more glyphs.
    explicit GlyphAtlas(std::vector<Xna::Graphics::Texture2D> pages);
    /// One empty page, sized for lines of this height.
    GlyphAtlas(Xna::Graphics::GraphicsDevice& device, int lineSpacing);

    /// Copies a glyph to a page, as premultiplied white.
    Place Add(const Formats::GlyphPicture& picture);
    [[nodiscard]] const Xna::Graphics::Texture2D& getPage(std::size_t index) const { return pages_[index]; }

private:
    std::vector<Xna::Graphics::Texture2D> pages_;
    Xna::Point cursor_;  ///< Where the next glyph goes, on the last page's lowest shelf.
    int shelfHeight_ = 0;
};
}  // namespace Vantage::Detail
