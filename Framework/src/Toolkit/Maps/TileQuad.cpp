#include "Toolkit/Maps/TileQuad.hpp"

#include <algorithm>
#include <cmath>

#include "Microsoft/Xna/Framework/MathHelper.hpp"

namespace Vantage::Detail {
static bool Overlaps(Xna::Vector2 centre, Xna::Vector2 reach, const RectangleF& region) {
    return centre.X + reach.X >= region.X && centre.X - reach.X <= region.X + region.Width &&
           centre.Y + reach.Y >= region.Y && centre.Y - reach.Y <= region.Y + region.Height;
}

TileQuad::TileQuad(const TileSprite& sprite, TileFlips flips, bool hexagonal, Xna::Vector2 box)
    : sprite_(&sprite),
      half_(static_cast<float>(sprite.Source.Width) / 2, static_cast<float>(sprite.Source.Height) / 2) {
    if (box == Xna::Vector2::Zero) {
        box = half_ * 2;
    } else {
        scale_ = box / (half_ * 2);
        if (sprite.Set && sprite.Set->KeepAspect) scale_ = Xna::Vector2(std::min(scale_.X, scale_.Y));
    }

    bool flipX = HasFlag(flips, TileFlips::Horizontal);
    bool flipY = HasFlag(flips, TileFlips::Vertical);
    if (hexagonal) {
        if (HasFlag(flips, TileFlips::Diagonal)) rotation_ += Xna::MathHelper::Pi / 3;
        if (HasFlag(flips, TileFlips::Turn120)) rotation_ += Xna::MathHelper::TwoPi / 3;
    } else if (HasFlag(flips, TileFlips::Diagonal)) {
        // Swapping the axes is a vertical flip and then a quarter turn, which also swaps the two later flips.
        rotation_ = Xna::MathHelper::PiOver2;
        std::swap(flipX, flipY);
        flipY = !flipY;
        std::swap(box.X, box.Y);
    }
    using Xna::Graphics::SpriteEffects;
    effects_ = (flipX ? SpriteEffects::FlipHorizontally : SpriteEffects::None) |
               (flipY ? SpriteEffects::FlipVertically : SpriteEffects::None);

    centre_ = {box.X / 2, -box.Y / 2};
    if (sprite.Set) {
        centre_ +=
            scale_ * Xna::Vector2(static_cast<float>(sprite.Set->Offset.X), static_cast<float>(sprite.Set->Offset.Y));
    }
}

TileQuad::TileQuad(const TileSprite& sprite, const MapObject& object, bool hexagonal)
    : TileQuad(sprite, object.Picture.getFlips(), hexagonal, object.Size) {
    centre_ += Xna::Vector2(-object.Pivot.X, 1 - object.Pivot.Y) * object.Size;
    if (object.Rotation == 0) return;
    centre_ = Xna::Vector2::Transform(centre_, Xna::Matrix::CreateRotationZ(object.Rotation));
    rotation_ += object.Rotation;
}

bool TileQuad::MayTouch(const TileSprite& sprite, const MapObject& object, const RectangleF& region) {
    const auto sum = [](auto x, auto y) { return std::abs(static_cast<float>(x)) + std::abs(static_cast<float>(y)); };
    const float size = object.Size == Xna::Vector2::Zero ? sum(sprite.Source.Width, sprite.Source.Height)
                                                         : sum(object.Size.X, object.Size.Y);
    // The tileset's offset is scaled with the picture, and so by no more than the size.
    const float offset = sprite.Set ? sum(sprite.Set->Offset.X, sprite.Set->Offset.Y) : 0;
    const float reach = size * (1 + sum(object.Pivot.X, 1 - object.Pivot.Y) + offset);
    return Overlaps(object.Position, Xna::Vector2(reach), region);
}

bool TileQuad::Touches(Xna::Vector2 position, const RectangleF& region) const {
    Xna::Vector2 reach(std::abs(half_.X * scale_.X), std::abs(half_.Y * scale_.Y));
    if (rotation_ != 0) reach = Xna::Vector2(reach.X + reach.Y);
    return Overlaps(position + centre_, reach, region);
}

void TileQuad::Draw(Xna::Graphics::SpriteBatch& batch, Xna::Vector2 position, Xna::Color color, float depth) const {
    batch.Draw(*sprite_->Page, position + centre_, sprite_->Source, color, rotation_, half_, scale_, effects_, depth);
}
}  // namespace Vantage::Detail
