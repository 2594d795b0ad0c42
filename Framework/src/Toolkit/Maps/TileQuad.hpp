#pragma once
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Toolkit/Maps/MapState.hpp"

namespace Vantage::Detail {
/// A tile's picture as it is to be drawn, relative to the point that it stands on.
class TileQuad {
public:
    /// A tile standing on the bottom left of a box. With no box, it has its picture's size.
    TileQuad(const TileSprite& sprite, TileFlips flips, bool hexagonal, Xna::Vector2 box = {});
    /// A tile object, relative to its position.
    TileQuad(const TileSprite& sprite, const MapObject& object, bool hexagonal);

    /// False only if the object's quad would not touch the region. Far cheaper than making it.
    [[nodiscard]] static bool MayTouch(const TileSprite& sprite, const MapObject& object, const RectangleF& region);
    [[nodiscard]] bool Touches(Xna::Vector2 position, const RectangleF& region) const;
    void Draw(Xna::Graphics::SpriteBatch& batch, Xna::Vector2 position, Xna::Color color, float depth = 0) const;

private:
    const TileSprite* sprite_;
    Xna::Vector2 half_;  // Of the source.
    Xna::Vector2 scale_ = Xna::Vector2::One;
    Xna::Vector2 centre_;
    float rotation_ = 0;
    Xna::Graphics::SpriteEffects effects_;
};
}  // namespace Vantage::Detail
