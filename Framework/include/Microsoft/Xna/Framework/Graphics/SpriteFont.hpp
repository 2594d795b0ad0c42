#pragma once
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"

namespace Vantage::Detail {
class Font;
}

namespace Microsoft::Xna::Framework::Graphics {
/// A typeface at one size, for SpriteBatch::DrawString. Text is UTF-8. Copies share one font, settings included.
/// Even measuring may add a glyph to its texture, so on any thread but the game's that throws
/// System::InvalidOperationException.
class SpriteFont {
public:
    /// An empty handle, to assign a loaded font to. Any other use throws System::InvalidOperationException.
    SpriteFont() = default;

    /// The size of the text in pixels. `\n` starts a line and `\r` is ignored. Throws System::ArgumentException for a
    /// character that the font lacks, unless it has a default character or, as a TTF or OTF does, a placeholder.
    [[nodiscard]] Vector2 MeasureString(std::string_view text) const;

    /// The font's characters below U+10000, in ascending order.
    [[nodiscard]] const std::vector<char16_t>& getCharactersProperty() const;

    ///@{
    /// What is drawn in place of each character that the font lacks.
    [[nodiscard]] std::optional<char16_t> getDefaultCharacterProperty() const;
    void setDefaultCharacterProperty(std::optional<char16_t> value);
    ///@}

    ///@{
    /// Pixels from the top of one line to the top of the next.
    [[nodiscard]] int getLineSpacingProperty() const;
    void setLineSpacingProperty(int value);
    ///@}

    ///@{
    /// Extra pixels between characters. It may be negative.
    [[nodiscard]] float getSpacingProperty() const;
    void setSpacingProperty(float value);
    ///@}

    /// Whether both are handles to the same font.
    bool operator==(const SpriteFont& other) const = default;

private:
    friend class Vantage::Detail::Font;
    std::shared_ptr<Vantage::Detail::Font> font_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
