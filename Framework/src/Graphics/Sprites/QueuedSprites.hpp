#pragma once
#include <memory>
#include <span>
#include <utility>

#include "Graphics/Sprites/Placement.hpp"
#include "Graphics/TextureState.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"

namespace Vantage::Detail {
class EffectState;

/// One queued sprite, in 48 bytes.
struct Sprite {
    static constexpr std::uint32_t Upright = 0;
    static constexpr std::uint32_t Quad = 1;       // Box holds the first two corners and Uv the other two.
    static constexpr std::uint32_t FirstTurn = 2;  // From here on: Box is about the pivot of turn Shape - FirstTurn.

    Float4 Box;  // Left, top, right, bottom.
    Float4 Uv;   // The texture coordinates of the same edges.
    float Depth;
    std::uint32_t Tint;
    std::uint32_t Texture;  // Its place in the list of held textures.
    std::uint32_t Shape;
};

/// Where a sprite's corners are, two to a value from left to right, and what they show.
struct SpriteCorners {
    /// The turns must have been resolved.
    [[gnu::always_inline]] SpriteCorners(const Sprite& sprite, const Float4* turns)
        : Top(Shuffle<0, 1, 2, 1>(sprite.Box)), Bottom(Shuffle<0, 3, 2, 3>(sprite.Box)), Uv(sprite.Uv) {
        if (sprite.Shape >= Sprite::FirstTurn) {
            const Float4 turn = turns[sprite.Shape - Sprite::FirstTurn];
            Move({Shuffle<2, 2, 2, 2>(turn), Shuffle<3, 3, 3, 3>(turn) * Float4{-1, 1, -1, 1},
                  Shuffle<0, 1, 0, 1>(turn)});
        } else if (sprite.Shape == Sprite::Quad) {
            Top = sprite.Box;
            Bottom = std::exchange(Uv, Float4{0, 0, 1, 1});
        }
    }

    /// Corners are moved one by one, so that those which tiles share land on exactly the same spot.
    [[gnu::always_inline]] void Move(const Affine& transform) {
        Top = transform(Top);
        Bottom = transform(Bottom);
    }

    Float4 Top, Bottom, Uv;
};

/// What Begin was given.
struct BatchSettings {
    SpriteSortMode Sort = SpriteSortMode::Deferred;
    BlendState Blend;
    SamplerState Sampler;
    DepthStencilState DepthStencil;
    RasterizerState Rasterizer;
    std::shared_ptr<EffectState> Effect;
    Matrix Transform = Matrix::Identity;
};

/// All that a batch has queued.
struct QueuedSprites {
    const BatchSettings& Settings;
    std::span<const Sprite> Sprites;
    std::span<Float4> Turns;
    std::span<const std::shared_ptr<TextureState>> Textures;
};
}  // namespace Vantage::Detail
