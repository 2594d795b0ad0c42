// Draws the world: the map, the coins, the boat and its spray.
#pragma once
#include <algorithm>
#include <cmath>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Palette.hpp"
#include "Race.hpp"
#include "Spray.hpp"
#include "Vantage/AnimationPlayer.hpp"

class Scene {
public:
    explicit Scene(Content::ContentManager& content)
        : boat_(content.Load<Texture2D>("Sprites/boat")),
          glow_(content.Load<Texture2D>("Sprites/glow")),
          drop_(content.Load<Texture2D>("Sprites/particle")),
          star_(content.Load<Texture2D>("Sprites/star")),
          coin_(content.Load<Texture2D>("Sprites/coin_spin"), {.FrameSize = {48, 48}, .Milliseconds = 90}),
          spin_(coin_) {}

    void Splash(const Boat& boat) { foam_.Burst(boat.Position + boat.Forward() * 30, 40, 220, Foam); }
    void Glitter(Vector2 position) { stars_.Burst(position, 12, 260, Color::White); }

    // Sets off a firework now and then, in a ring about the boat.
    void Celebrate(const Boat& boat, float seconds) {
        fuse_ -= seconds;
        if (fuse_ > 0) return;
        fuse_ = 0.2f;
        bearing_ += 2.4f;
        Glitter(boat.Position + Vector2(320 * std::cos(bearing_), 120 * std::sin(bearing_)));
    }

    void Update(const Boat& boat, float seconds) {
        const float speed = boat.Velocity.Length();
        const Vector2 forward = boat.Forward(), side(-forward.Y, forward.X);
        if (speed > 30) {
            const Color tint = Foam * std::min(0.7f, speed / 400);
            for (const Vector2 out : {side, -side}) foam_.Add(boat.Position + out * 18, out * speed * 0.28f, tint);
            foam_.Burst(boat.Position - forward * 48, 1, 30, tint);
        }
        foam_.Update(seconds);
        stars_.Update(seconds);
        spin_.Update(seconds);
    }

    void Draw(SpriteBatch& batch, const Vantage::Camera2D& camera, const Vantage::TileMap& map,
              const Race& race) const {
        map.Draw(batch, camera, {.Smooth = true});
        batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        foam_.Draw(batch, drop_, 1.2f);
        for (const Vector2 coin : race.Coins) {
            batch.Draw(glow_, coin, std::nullopt, Cream * 0.6f, 0, {32, 32}, 2.0f, SpriteEffects::None, 0);
            // Turning a sprite with the camera keeps it upright on the screen.
            coin_.Draw(batch, spin_.getFrame(), coin, Color::White, camera.getRotation(), {24, 24}, Vector2(1.15f));
        }
        DrawBoat(batch, race.Player, {4, 7}, Ink * 0.3f);  // Its shadow.
        DrawBoat(batch, race.Player, Vector2::Zero, Color::White);
        stars_.Draw(batch, star_, 0.7f);
        batch.End();
    }

private:
    void DrawBoat(SpriteBatch& batch, const Boat& boat, Vector2 offset, Color tint) const {
        batch.Draw(boat_, boat.Position + offset, std::nullopt, tint, boat.Heading, {56, 28}, 1.0f, SpriteEffects::None,
                   0);
    }

    Texture2D boat_, glow_, drop_, star_;
    Vantage::Atlas coin_;
    Vantage::AnimationPlayer spin_;
    Spray foam_, stars_;
    float fuse_ = 0, bearing_ = 0;
};
