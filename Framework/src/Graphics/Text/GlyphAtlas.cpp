#include "Graphics/Text/GlyphAtlas.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "Graphics/Device.hpp"

namespace Vantage::Detail {
namespace {
constexpr int GlyphGap = 1;  // Keeps linear filtering from reaching a neighbour.

int PageSideFor(int pixels) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, 256, 2048))));
}
}  // namespace

GlyphAtlas::GlyphAtlas(std::vector<Xna::Graphics::Texture2D> pages) : pages_(std::move(pages)) {}

GlyphAtlas::GlyphAtlas(Xna::Graphics::GraphicsDevice& device, int lineSpacing) {
    const int side = PageSideFor(16 * lineSpacing);
    pages_.emplace_back(device, side, side);
}

GlyphAtlas::Place GlyphAtlas::Add(const Formats::GlyphPicture& picture) {
    if (picture.Coverage.empty()) return {0, {}};
    const int width = picture.Width + 2 * GlyphGap, height = picture.Height + 2 * GlyphGap;
    auto& last = Access::Use<TextureState>(pages_.back(), "SpriteFont");
    const int side = last.Size.X;
    if (cursor_.X + width > side) cursor_ = {0, cursor_.Y + std::exchange(shelfHeight_, 0)};
    if (width > side || cursor_.Y + height > side) {
        const int next = PageSideFor(std::max({2 * side, width, height}));
        pages_.emplace_back(last.getDevice()->Owner, next, next);
        cursor_ = {};
        shelfHeight_ = 0;
    }

    std::vector<Xna::Color> texels;
    texels.reserve(picture.Coverage.size());
    for (const int alpha : picture.Coverage) texels.emplace_back(alpha, alpha, alpha, alpha);
    const Xna::Rectangle source(cursor_.X + GlyphGap, cursor_.Y + GlyphGap, picture.Width, picture.Height);
    pages_.back().SetData(0, &source, texels.data(), 0, static_cast<int>(texels.size()));
    cursor_.X += width;
    shelfHeight_ = std::max(shelfHeight_, height);
    return {pages_.size() - 1, source};
}
}  // namespace Vantage::Detail
