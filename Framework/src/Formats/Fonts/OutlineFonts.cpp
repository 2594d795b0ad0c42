#include "Formats/Fonts/OutlineFonts.hpp"

#include <algorithm>
#include <utility>

namespace Vantage::Formats {
namespace {
GlyphPicture OnLineOf(const FontFace& face, GlyphPicture picture) {
    picture.Metrics.Offset.Y += static_cast<float>(face.getAscent());
    picture.Metrics.Height = static_cast<float>(face.getLineSpacing());
    return picture;
}

/// A hollow box. A font's own placeholder is often blank.
GlyphPicture PlaceholderFor(const FontFace& face) {
    const int height = std::clamp(face.getAscent() * 3 / 4, 4, 1024), width = height * 3 / 4, line = 1 + height / 20;
    GlyphPicture box{{}, width, height, {}};
    box.Metrics.Offset = {static_cast<float>(line), static_cast<float>(-height)};
    box.Metrics.Advance = static_cast<float>(width + 2 * line);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            box.Coverage.push_back(std::min({x, y, width - 1 - x, height - 1 - y}) < line ? 255 : 0);
        }
    }
    return OnLineOf(face, std::move(box));
}

/// Soft hyphens, joiners, direction marks, variation selectors and the byte-order mark.
bool IsInvisible(char32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) || (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

class CombinedFaces final : public GlyphSource {
public:
    explicit CombinedFaces(std::vector<FontFace> faces) : faces_(std::move(faces)) {}

    [[nodiscard]] FontSettings getSettings() const override { return {faces_[0].getLineSpacing(), 0, std::nullopt}; }

    [[nodiscard]] std::vector<char32_t> ListCharacters() const override {
        std::vector<char32_t> all;
        for (const FontFace& face : faces_) {
            const std::vector<char32_t> codes = face.ListCharacters();
            all.insert(all.end(), codes.begin(), codes.end());
        }
        return all;
    }

    std::optional<GlyphPicture> Render(char32_t code) override {
        if (code == PlaceholderCode) return PlaceholderFor(faces_[0]);
        if (IsInvisible(code)) return GlyphPicture();
        if (code == '\t') {
            std::optional<GlyphPicture> space = Render(' ');
            if (space) space->Metrics.Advance *= 4;
            return space;
        }
        for (FontFace& face : faces_) {
            const unsigned glyph = face.FindGlyph(code);
            if (glyph == 0) continue;
            if (auto picture = face.Render(glyph)) return OnLineOf(faces_[0], std::move(*picture));
        }
        return code == 0xA0 ? Render(' ') : std::nullopt;
    }

    [[nodiscard]] int Kerning(char32_t first, char32_t second) const override {
        for (const FontFace& face : faces_) {
            const unsigned left = face.FindGlyph(first), right = face.FindGlyph(second);
            if (left != 0 || right != 0) return left != 0 && right != 0 ? face.Kerning(left, right) : 0;
        }
        return 0;
    }

private:
    std::vector<FontFace> faces_;
};

class DescribedFace final : public GlyphSource {
public:
    DescribedFace(FontFace face, FontDescription description)
        : face_(std::move(face)), description_(std::move(description)) {}

    [[nodiscard]] FontSettings getSettings() const override {
        return {face_.getLineSpacing(), description_.Spacing, description_.DefaultCharacter};
    }

    [[nodiscard]] std::vector<char32_t> ListCharacters() const override { return description_.Characters; }

    std::optional<GlyphPicture> Render(char32_t code) override {
        if (!std::binary_search(description_.Characters.begin(), description_.Characters.end(), code)) {
            return std::nullopt;
        }
        const unsigned glyph = face_.FindGlyph(code);
        std::optional<GlyphPicture> rendered = glyph != 0 ? face_.Render(glyph) : std::nullopt;
        GlyphPicture picture = rendered ? OnLineOf(face_, std::move(*rendered)) : PlaceholderFor(face_);
        picture.StartsPairs = false;
        GlyphMetrics& metrics = picture.Metrics;
        const float bearing = std::exchange(metrics.Offset.X, 0.0f);
        if (description_.UseKerning) {
            metrics.Bearing = bearing;
            metrics.Advance -= bearing;
        } else if (!picture.Coverage.empty()) {
            metrics.Advance = static_cast<float>(picture.Width);
        }
        return picture;
    }

    [[nodiscard]] int Kerning(char32_t /*first*/, char32_t /*second*/) const override { return 0; }

private:
    FontFace face_;
    FontDescription description_;
};
}  // namespace

std::unique_ptr<GlyphSource> CombineFaces(std::vector<FontFace> faces) {
    return std::make_unique<CombinedFaces>(std::move(faces));
}

std::unique_ptr<GlyphSource> ApplyDescription(FontFace face, const FontDescription& description) {
    return std::make_unique<DescribedFace>(std::move(face), description);
}
}  // namespace Vantage::Formats
