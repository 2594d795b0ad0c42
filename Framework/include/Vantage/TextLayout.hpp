#pragma once
#include <string>
#include <string_view>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// A corner of a block of text, the middle of one of its sides, or its centre.
enum class TextAlignment {
    TopLeft,     ///< As DrawString places text.
    Top,         ///< Centred lines, hanging from the top.
    TopRight,    ///< Lines flush right, hanging from the top.
    Left,        ///< Lines flush left, centred vertically.
    Center,      ///< Centred both ways.
    Right,       ///< Lines flush right, centred vertically.
    BottomLeft,  ///< Lines flush left, standing on the bottom.
    Bottom,      ///< Centred lines, standing on the bottom.
    BottomRight  ///< Lines flush right, standing on the bottom.
};

/// The text with line breaks added so that no line is wider than `width` pixels. Lines break at spaces, which are then
/// dropped, after hyphens, and between Chinese or Japanese characters. A word that is too wide by itself is split.
[[nodiscard]] std::string WrapText(const Xna::Graphics::SpriteFont& font, std::string_view text, float width);

/// Draws text so that the point of it named by `alignment` lies at `position`. Each line is aligned by itself, a whole
/// number of pixels from `position`. Throws as SpriteBatch::DrawString does.
void DrawAlignedText(Xna::Graphics::SpriteBatch& batch, const Xna::Graphics::SpriteFont& font, std::string_view text,
                     Xna::Vector2 position, Xna::Color color, TextAlignment alignment, float layerDepth = 0);

/// Draws text wrapped to the width of `box` and aligned inside it. Text that is too tall overflows; it is not clipped.
void DrawWrappedText(Xna::Graphics::SpriteBatch& batch, const Xna::Graphics::SpriteFont& font, std::string_view text,
                     const RectangleF& box, Xna::Color color, TextAlignment alignment = TextAlignment::TopLeft,
                     float layerDepth = 0);
}  // namespace Vantage
