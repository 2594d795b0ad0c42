#pragma once
#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>
#include <thread>
#include <unordered_map>
#include <vector>

#include "Formats/Fonts/Glyphs.hpp"
#include "Graphics/Float4.hpp"
#include "Graphics/Text/GlyphAtlas.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"

namespace Vantage::Detail {
struct Glyph {
    static constexpr std::uint32_t Blank = ~0U;

    Glyph(char32_t code, const Formats::GlyphMetrics& metrics, std::size_t page, const Xna::Rectangle& source);

    Float4 Box;     ///< Its left, top, right and bottom, from the pen,
    Float4 Texels;  ///< and on its page.
    float Bearing, Advance, Height;
    std::uint32_t Page;                 ///< Blank if there is nothing to draw.
    std::uint32_t Row = 0, Column = 0;  ///< Their sum indexes the table of pairs. Both are 0 until first use.
    bool StartsPairs = false;
    char32_t Code;
};

/// What the copies of a SpriteFont share.
class Font {
public:
    static Xna::Graphics::SpriteFont FromPages(const Formats::BitmapFont& table,
                                               std::vector<Xna::Graphics::Texture2D> pages);
    static Xna::Graphics::SpriteFont FromOutlines(Xna::Graphics::GraphicsDevice& device,
                                                  std::shared_ptr<Formats::GlyphSource> source);
    /// Makes every copy of `live` show the fresh font. Settings that the game has changed are kept.
    static void Replace(const Xna::Graphics::SpriteFont& live, Xna::Graphics::SpriteFont fresh);
    /// Throws InvalidOperationException, naming the call, if the handle is empty.
    static Font& Of(const Xna::Graphics::SpriteFont& handle, const char* call) {
        if (!handle.font_) ThrowEmpty(call);
        return *handle.font_;
    }

    /// The same, for work with glyphs, which fills the font's tables and so throws on any thread but its maker's.
    static Font& Use(const Xna::Graphics::SpriteFont& handle, const char* call) {
        Font& font = Of(handle, call);
        if (font.thread_ != std::this_thread::get_id()) ThrowOtherThread(call);
        return font;
    }

    /// A character's glyph, or what stands in for it. Throws ArgumentException, naming the call, if nothing does.
    const Glyph& Find(char32_t code, const char* call) {
        return code < common_.size() && common_[code] ? *common_[code] : FindRare(code, call);
    }

    int Kerning(const Glyph& first, const Glyph& second) {
        const std::int8_t known = pairs_[first.Row + second.Column];
        return known != UnknownPair ? known : FindKerning(first, second);
    }

    Xna::Vector2 Measure(std::string_view text, const char* call);
    const std::vector<char16_t>& getCharacters();
    [[nodiscard]] const GlyphAtlas& getAtlas() const { return atlas_; }
    /// Whether it is a TTF or OTF loaded directly, and so not bound to place text exactly as XNA does.
    [[nodiscard]] bool SnapsToPixels() const { return snaps_; }

    Formats::FontSettings Settings;

private:
    // The first glyphs in use get a row and a column each in the table of pairs. The rest share the last, whose pairs
    // stay unknown. Row 0, all zeros, is for the glyphs that start no pair.
    static constexpr std::uint32_t Slots = 256;
    static constexpr std::int8_t UnknownPair = std::numeric_limits<std::int8_t>::min();

    Font(const Formats::FontSettings& settings, GlyphAtlas atlas);
    static Xna::Graphics::SpriteFont Share(Font font);
    [[noreturn]] static void ThrowEmpty(const char* call);
    [[noreturn]] static void ThrowOtherThread(const char* call);
    const Glyph& FindRare(char32_t code, const char* call);
    const Glyph* TryFind(char32_t code);
    int FindKerning(const Glyph& first, const Glyph& second);

    std::thread::id thread_ = std::this_thread::get_id();
    Formats::FontSettings loaded_;
    GlyphAtlas atlas_;
    std::shared_ptr<Formats::GlyphSource> source_;  ///< Null if the glyphs came ready drawn.
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::vector<const Glyph*> common_;  ///< Those below U+10000 that have been used, by code.
    std::vector<std::int8_t> pairs_;
    std::unordered_map<std::uint64_t, int> listedPairs_;
    std::vector<char16_t> characters_;
    std::uint32_t slotsTaken_ = 0;
    bool snaps_ = false;
};

/// Walks along a line. Drawing, measuring and wrapping all place their glyphs through it.
class Pen {
public:
    explicit Pen(Font& font) : font_(&font), spacing_(font.Settings.Spacing) {}

    /// Steps over a glyph, and returns where the pen stood to draw it.
    float Place(const Glyph& glyph) {
        const float bearing = glyph.Bearing;
        const float lead = last_ ? spacing_ + bearing + static_cast<float>(font_->Kerning(*last_, glyph))
                                 : (bearing < 0 ? -bearing : bearing);
        const float at = x_ + lead;
        x_ += lead + glyph.Advance;
        last_ = &glyph;
        return at;
    }
    [[nodiscard]] float getWidth() const { return x_; }

private:
    Font* font_;
    const Glyph* last_ = nullptr;
    float spacing_;
    float x_ = 0;
};
}  // namespace Vantage::Detail
