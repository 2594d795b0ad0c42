// An explorer who stands, runs and jumps, from a sheet exported by Aseprite, and coins that spin, from a plain strip.
#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/AnimationPlayer.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Sea(40, 144, 200), Shallow(86, 202, 216), Sky(156, 220, 245), Foam(232, 250, 246);
constexpr Color Cream(255, 248, 230), Sand(248, 224, 160), Dune(226, 188, 124), Sun(255, 200, 64);
constexpr Vector2 Feet(56, 137);  // Within each of the explorer's frames.
constexpr float RunSpeed = 240;   // Pixels a second.

class Animation final : public Game {
public:
    Animation() {
        getWindowProperty().setTitleProperty("5. Animation");
        getWindowProperty().setAllowUserResizingProperty(true);
    }

private:
    void LoadContent() override {
        auto& content = getContentProperty();
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = content.Load<SpriteFont>("Fonts/DejaVuSans");
        palm_ = content.Load<Texture2D>("Sprites/palm");

        explorer_ = content.Load<Vantage::Atlas>("Sprites/explorer");
        player_ = Vantage::AnimationPlayer(explorer_);
        player_.Play("idle");

        const auto strip = content.Load<Texture2D>("Sprites/coin_spin");
        coin_ = Vantage::Atlas(strip, {.FrameSize = {48, 48}, .Milliseconds = 90});
        spin_ = Vantage::AnimationPlayer(coin_);
    }

    void Update(GameTime& time) override {
        const KeyboardState keyboard = Keyboard::GetState();
        if (keyboard.IsKeyDown(Keys::Escape)) Exit();
        float seconds = Vantage::GetElapsedSeconds(time);
        if (keyboard.IsKeyDown(Keys::S)) seconds /= 5;

        const float direction = Vantage::GetKeyAxis(Keys::Left, Keys::Right);
        if (direction != 0) facing_ = direction < 0 ? SpriteEffects::FlipHorizontally : SpriteEffects::None;
        x_ = std::clamp(x_ + direction * RunSpeed * seconds, 0.0f, WindowSize().X);
        std::erase_if(coins_, [&](float x) { return std::abs(x - x_) < 30; });

        const bool jumping = player_.getAnimation() == "jump" && !player_.getIsFinished();
        if (!jumping) player_.Play(direction != 0 ? "run" : "idle");
        if (Vantage::WasPressed(Keys::Space)) player_.Play("jump");
        player_.Update(seconds);
        spin_.Update(seconds);
    }

    void Draw(const GameTime&) override {
        const Vector2 window = WindowSize();
        const float ground = window.Y - 70;
        getGraphicsDeviceProperty().Clear(Sky);
        batch_->Begin();
        DrawBeach(window, ground);
        for (const float x : coins_) coin_.Draw(*batch_, spin_.getFrame(), {x - 24, ground - 84});
        explorer_.Draw(*batch_, player_.getFrame(), {x_, ground}, Color::White, 0, Feet, Vector2::One, facing_);

        DrawFilmstrip();
        Vantage::FillRectangle(*batch_, {0, window.Y - 32, window.X, 32}, Ink * 0.85f);
        batch_->DrawString(font_, "Left, Right: run    Space: jump    Hold S: slow motion    Esc: quit",
                           {12, window.Y - 26}, Cream);
        batch_->End();
    }

    // Every frame of the present animation, with the one on show picked out.
    void DrawFilmstrip() {
        batch_->DrawString(font_, "Playing \"" + player_.getAnimation() + "\"", {24, 14}, Ink);
        Vantage::RectangleF card(24, 42, 84, 108);
        for (const int index : explorer_.GetAnimation(player_.getAnimation()).Frames) {
            const bool shown = index == player_.getFrameIndex();
            Vantage::FillRectangle(*batch_, card, shown ? Sun : Cream * 0.5f);
            explorer_.Draw(*batch_, explorer_.GetFrame(index), card.getTopLeft(), Color::White, 0, Vector2::Zero,
                           Vector2(0.75f));
            if (shown) Vantage::DrawRectangle(*batch_, card, Ink, 2);
            card.X += 95;
        }
    }

    void DrawBeach(Vector2 window, float ground) {
        const auto band = [&](float height, Color color) {
            Vantage::FillRectangle(*batch_, {0, ground - height, window.X, height + 70}, color);
        };
        band(170, Sea);
        band(100, Shallow);
        band(62, Foam);
        band(56, Dune);
        band(44, Sand);
        for (const float share : {0.02f, 0.12f, 0.84f})
            batch_->Draw(palm_, Vector2(window.X * share, ground - 134), Color::White);
    }

    Vector2 WindowSize() {
        return Vantage::RectangleF(getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty()).getSize();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D palm_;
    Vantage::Atlas explorer_, coin_;
    Vantage::AnimationPlayer player_, spin_;
    float x_ = 240;
    SpriteEffects facing_ = SpriteEffects::None;
    std::vector<float> coins_{360, 460, 530, 600};
};

int main() { Animation().Run(); }
