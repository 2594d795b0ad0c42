// Short-lived specks: the wake, the splash of a crash and the glitter of a coin.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>

#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "System/Random.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;

class Spray {
public:
    // Takes the place of the oldest speck, so nothing is ever allocated.
    void Add(Vector2 position, Vector2 velocity, Color tint) {
        specks_[next_] = {position, velocity * (0.7f + 0.6f * Chance()), tint, 0.7f + 0.3f * Chance()};
        next_ = (next_ + 1) % specks_.size();
    }

    void Burst(Vector2 position, int count, float speed, Color tint) {
        for (int i = 0; i < count; ++i) {
            const float angle = MathHelper::TwoPi * Chance();
            Add(position, Vector2(std::cos(angle), std::sin(angle)) * speed, tint);
        }
    }

    void Update(float seconds) {
        for (Speck& speck : specks_) {
            speck.Position += speck.Velocity * seconds;
            speck.Velocity *= std::exp(-2.5f * seconds);
            speck.Life -= seconds;
        }
    }

    // Each speck shrinks and fades from the given scale.
    void Draw(SpriteBatch& batch, const Texture2D& picture, float scale) const {
        const Vector2 middle = Vector2(static_cast<float>(picture.getWidthProperty())) / 2;
        for (const Speck& speck : specks_) {
            if (speck.Life <= 0) continue;
            batch.Draw(picture, speck.Position, std::nullopt, speck.Tint * std::min(1.0f, 2 * speck.Life),
                       4 * speck.Life, middle, scale * (0.3f + speck.Life), SpriteEffects::None, 0);
        }
    }

private:
    struct Speck {
        Vector2 Position, Velocity;
        Color Tint;
        float Life = 0;  // Seconds left.
    };
    float Chance() { return static_cast<float>(random_.NextDouble()); }

    std::array<Speck, 256> specks_;
    std::size_t next_ = 0;
    System::Random random_;
};
