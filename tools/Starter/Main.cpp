#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Camera2D.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

class Game1 final : public Game {
    void LoadContent() override {
        getWindowProperty().setTitleProperty("MyGame");
        getWindowProperty().setAllowUserResizingProperty(true);
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        player_ = getContentProperty().Load<Texture2D>("Sprites/player");
        tree_ = getContentProperty().Load<Texture2D>("Sprites/tree");
    }

    void Update(GameTime& time) override {
        const auto seconds = static_cast<float>(time.getElapsedGameTimeProperty().getTotalSecondsProperty());
        const KeyboardState keys = Keyboard::GetState();
        if (keys.IsKeyDown(Keys::Escape)) Exit();

        const float step = 250 * seconds;
        if (keys.IsKeyDown(Keys::Left)) position_.X -= step;
        if (keys.IsKeyDown(Keys::Right)) position_.X += step;
        if (keys.IsKeyDown(Keys::Up)) position_.Y -= step;
        if (keys.IsKeyDown(Keys::Down)) position_.Y += step;

        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        camera_.Follow(position_, seconds);
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Color::DarkSeaGreen);
        batch_->Begin(SpriteSortMode::Deferred, BlendState::AlphaBlend, nullptr, nullptr, nullptr, nullptr,
                      camera_.getTransform());
        for (const Vector2 place : {Vector2(-300, -160), Vector2(180, -120), Vector2(-140, 90), Vector2(420, 150)}) {
            batch_->Draw(tree_, place, Color::White);
        }
        batch_->Draw(player_, position_, Color::White);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    Vantage::Camera2D camera_;
    std::unique_ptr<SpriteBatch> batch_;
    Texture2D player_, tree_;
    Vector2 position_;
};

int main() { Game1().Run(); }
