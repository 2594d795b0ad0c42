#include <cmath>

#include "Graphics/Sprites/Placement.hpp"
#include "Graphics/Sprites/SpriteQueue.hpp"
#include "Graphics/Text/Font.hpp"
#include "System/Utf8.hpp"

namespace Vantage::Detail {
namespace {
constexpr const char* DrawStringCall = "SpriteBatch::DrawString";

/// Calls `add(texture, box, uv)` for each glyph that has a picture. Boxes are in the text's own pixels, plus `corner`.
template <class Add>
[[gnu::flatten]] void ForEachGlyph(SpriteQueue& queue, Font& font, std::string_view text, Vector2 corner, Add add) {
    const TextureState* texture = nullptr;
    std::uint32_t page = Glyph::Blank;
    Pen pen(font);
    Float4 line = Twice(corner);
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = NextCodePoint(text, at);
        if (code <= '\r') [[unlikely]] {
            if (code == '\n') {
                pen = Pen(font);
                line = line + Twice({0, static_cast<float>(font.Settings.LineSpacing)});
            }
            if (code == '\n' || code == '\r') continue;
        }
        const Glyph& glyph = font.Find(code, DrawStringCall);
        const float x = pen.Place(glyph);
        if (glyph.Page == Glyph::Blank) continue;
        if (glyph.Page != page) [[unlikely]] {
            page = glyph.Page;
            texture = &queue.Hold(font.getAtlas().getPage(page), DrawStringCall);
        }
        add(*texture, glyph.Box + line + Twice({x, 0}), glyph.Texels / texture->Extent);
    }
}

bool DrawsInPixels(const BatchSettings& settings) {
    const Matrix& m = settings.Transform;
    return !settings.Effect && m.M11 == 1 && m.M22 == 1 && m.M12 == 0 && m.M21 == 0 && m.M41 == 0 && m.M42 == 0;
}
}  // namespace
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Graphics {
void SpriteBatch::DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color) {
    DrawString(spriteFont, text, position, color, 0, Vector2::Zero, Vector2::One, SpriteEffects::None, 0);
}

void SpriteBatch::DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color,
                             float rotation, Vector2 origin, float scale, SpriteEffects effects, float layerDepth) {
    DrawString(spriteFont, text, position, color, rotation, origin, Vector2(scale), effects, layerDepth);
}

void SpriteBatch::DrawString(const SpriteFont& spriteFont, std::string_view text, Vector2 position, Color color,
                             float rotation, Vector2 origin, Vector2 scale, SpriteEffects effects, float layerDepth) {
    using namespace Vantage::Detail;
    SpriteQueue& queue = SpriteQueue::Of(*this);
    queue.RequireOpen(DrawStringCall);
    Font& font = Font::Use(spriteFont, DrawStringCall);

    if (rotation == 0 && scale == Vector2::One && effects == SpriteEffects::None) {
        Vector2 corner = position - origin;
        if (font.SnapsToPixels() && DrawsInPixels(queue.getSettings())) {
            corner = {std::floor(corner.X + 0.5f), std::floor(corner.Y + 0.5f)};
        }
        return ForEachGlyph(queue, font, text, corner, [&](const TextureState& texture, Float4 box, Float4 uv) {
            queue.Add(texture, box, uv, color, layerDepth);
        });
    }

    // A flip mirrors the whole block inside its measured box.
    const Vector2 flips(HasFlag(effects, SpriteEffects::FlipHorizontally) ? 1.0f : 0.0f,
                        HasFlag(effects, SpriteEffects::FlipVertically) ? 1.0f : 0.0f);
    const Vector2 size = effects == SpriteEffects::None ? Vector2::Zero : font.Measure(text, DrawStringCall);
    const Float4 stretch = Twice((Vector2::One - flips * 2) * scale), shift = Twice((size * flips - origin) * scale);
    ForEachGlyph(queue, font, text, Vector2::Zero, [&](const TextureState& texture, Float4 box, Float4 uv) {
        box = Flipped(box, effects) * stretch + shift;
        uv = Flipped(uv, effects);
        if (rotation == 0) return queue.Add(texture, box + Twice(position), uv, color, layerDepth);
        queue.AddTurned(texture, position, rotation, box, uv, color, layerDepth);
    });
}
}  // namespace Microsoft::Xna::Framework::Graphics
