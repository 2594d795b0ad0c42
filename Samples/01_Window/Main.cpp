// A window and the game loop. Update changes the colour of the sky, and Draw shows it.
#include <cmath>
#include <memory>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Noon(156, 220, 245), Midnight(30, 104, 168);
constexpr float SecondsInADay = 8;

class WindowSample final : public Game {
public:
    WindowSample() {
        getWindowProperty().setTitleProperty("1. A window (Esc: quit)");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
    }

private:
    // Runs once, as soon as there is a graphics device.
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        logo_ = getContentProperty().Load<Texture2D>("Sprites/logo");
    }

    // Runs 60 times a second.
    void Update(GameTime& time) override {
        if (Keyboard::GetState().IsKeyDown(Keys::Escape)) Exit();

        const auto seconds = static_cast<float>(time.getTotalGameTimeProperty().getTotalSecondsProperty());
        const float darkness = (1 - std::cos(MathHelper::TwoPi * seconds / SecondsInADay)) / 2;
        sky_ = Color::Lerp(Noon, Midnight, darkness);
    }

    // Paints the whole frame afresh.
    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(sky_);

        const Rectangle window = getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty();
        Rectangle place = logo_.getBoundsProperty();
        place.Offset(window.getCenterProperty() - place.getCenterProperty());
        batch_->Begin();
        batch_->Draw(logo_, place, Color::White);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    Texture2D logo_;
    Color sky_ = Noon;
};

int main() { WindowSample().Run(); }
