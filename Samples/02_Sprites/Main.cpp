// Sprites that are placed, turned, scaled, flipped, tinted and sorted, all by the arguments of SpriteBatch::Draw.
#include <cmath>
#include <memory>
#include <optional>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Seconds.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Sun(255, 200, 64);

Vector2 SizeOf(const Rectangle& area) { return {static_cast<float>(area.Width), static_cast<float>(area.Height)}; }
Vector2 MiddleOf(const Texture2D& texture) { return SizeOf(texture.getBoundsProperty()) / 2; }

class SpritesSample final : public Game {
public:
    SpritesSample() {
        getWindowProperty().setTitleProperty("2. Sprites (Esc: quit)");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        Content::ContentManager& content = getContentProperty();
        water_ = content.Load<Texture2D>("Textures/water");
        islet_ = content.Load<Texture2D>("Sprites/islet");
        boat_ = content.Load<Texture2D>("Sprites/boat");
        palm_ = content.Load<Texture2D>("Sprites/palm");
        chest_ = content.Load<Texture2D>("Sprites/chest");
        explorer_ = content.Load<Texture2D>("Sprites/player");
        flag_ = content.Load<Texture2D>("Sprites/flag");
        coin_ = content.Load<Texture2D>("Sprites/coin");
        glow_ = content.Load<Texture2D>("Sprites/glow");
    }

    void Update(GameTime& time) override {
        if (Keyboard::GetState().IsKeyDown(Keys::Escape)) Exit();
        seconds_ = Vantage::GetTotalSeconds(time);
    }

    void Draw(const GameTime&) override {
        const Rectangle window = getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty();
        const Vector2 centre = SizeOf(window) / 2;
        DrawSea(window, centre);
        DrawIslanders(centre);
        DrawCoin(centre + Vector2(0, -44));
    }

    void DrawSea(const Rectangle& window, Vector2 centre) {
        // A source rectangle larger than the texture repeats it, if the sampler wraps.
        batch_->Begin(SpriteSortMode::Deferred, BlendState::AlphaBlend, &SamplerState::LinearWrap, nullptr, nullptr);
        batch_->Draw(water_, Vector2::Zero, window, Color::White);
        batch_->End();

        const float angle = seconds_ / 2;
        const Vector2 position = centre + Vector2(300 * std::cos(angle), 190 * std::sin(angle));
        const float heading = std::atan2(190 * std::cos(angle), -300 * std::sin(angle));
        batch_->Begin();
        batch_->Draw(islet_, centre - MiddleOf(islet_), Color::White);
        batch_->Draw(boat_, position, std::nullopt, Color::White, heading, MiddleOf(boat_), 1, SpriteEffects::None, 0);
        batch_->End();
    }

    void DrawIslanders(Vector2 centre) {
        // Whatever stands lower on the screen is nearer, and depth 0 is the nearest.
        const auto stand = [&](const Texture2D& texture, Vector2 place, SpriteEffects flip = SpriteEffects::None) {
            const Vector2 foot = MiddleOf(texture) * Vector2(1, 2) - Vector2(0, 8);
            const float depth = 0.5f - place.Y / 1000;
            batch_->Draw(texture, centre + place, std::nullopt, Color::White, 0, foot, 1, flip, depth);
        };
        batch_->Begin(SpriteSortMode::BackToFront, BlendState::AlphaBlend);
        stand(explorer_, {62 * std::sin(seconds_), 8 + 30 * std::cos(seconds_)});
        stand(chest_, {0, 8});
        stand(flag_, {104, 66});
        stand(palm_, {-104, 4});
        stand(palm_, {100, -24}, SpriteEffects::FlipHorizontally);
        batch_->End();
    }

    void DrawCoin(Vector2 position) {
        const Color light = Sun * (0.8f + 0.2f * std::sin(4 * seconds_));  // Multiplying a colour fades it.
        const Vector2 spin(std::abs(std::cos(3 * seconds_)), 1);
        batch_->Begin();
        batch_->Draw(glow_, position, std::nullopt, light, 0, MiddleOf(glow_), 1.8f, SpriteEffects::None, 0);
        batch_->Draw(coin_, position, std::nullopt, Color::White, 0, MiddleOf(coin_), spin, SpriteEffects::None, 0);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    Texture2D water_, islet_, boat_, palm_, chest_, explorer_, flag_, coin_, glow_;
    float seconds_ = 0;
};

int main() { SpritesSample().Run(); }
