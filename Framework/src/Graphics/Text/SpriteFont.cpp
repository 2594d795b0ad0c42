#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"

#include "Graphics/Text/Font.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using Vantage::Detail::Font;

Vector2 SpriteFont::MeasureString(std::string_view text) const {
    constexpr const char* Call = "SpriteFont::MeasureString";
    return Font::Use(*this, Call).Measure(text, Call);
}

const std::vector<char16_t>& SpriteFont::getCharactersProperty() const {
    return Font::Use(*this, "SpriteFont::Characters").getCharacters();
}

std::optional<char16_t> SpriteFont::getDefaultCharacterProperty() const {
    const std::optional<char32_t> code = Font::Of(*this, "SpriteFont::DefaultCharacter").Settings.DefaultCharacter;
    if (!code || *code > 0xFFFF) return std::nullopt;
    return static_cast<char16_t>(*code);
}

void SpriteFont::setDefaultCharacterProperty(std::optional<char16_t> value) {
    Font::Of(*this, "SpriteFont::DefaultCharacter").Settings.DefaultCharacter = value;
}

int SpriteFont::getLineSpacingProperty() const {
    return Font::Of(*this, "SpriteFont::LineSpacing").Settings.LineSpacing;
}

void SpriteFont::setLineSpacingProperty(int value) {
    Font::Of(*this, "SpriteFont::LineSpacing").Settings.LineSpacing = value;
}

float SpriteFont::getSpacingProperty() const { return Font::Of(*this, "SpriteFont::Spacing").Settings.Spacing; }

void SpriteFont::setSpacingProperty(float value) { Font::Of(*this, "SpriteFont::Spacing").Settings.Spacing = value; }
}  // namespace Microsoft::Xna::Framework::Graphics
