// A shader over a whole scene: draw the scene into a render target, then draw that through an effect.
#include <cmath>
#include <memory>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Deep(30, 104, 168), Cream(255, 248, 230), Sun(255, 200, 64);

class EffectsSample final : public Game {
public:
    EffectsSample() {
        getWindowProperty().setTitleProperty("14. Effects");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        moods_ = getContentProperty().Load<std::shared_ptr<Effect>>("Shaders/moods");
        island_ = getContentProperty().Load<Texture2D>("Sprites/world_background");
        player_ = getContentProperty().Load<Texture2D>("Sprites/player");
        chest_ = getContentProperty().Load<Texture2D>("Sprites/chest");
        crab_ = getContentProperty().Load<Texture2D>("Sprites/crab");
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
    }

    void Update(GameTime& time) override {
        if (Keyboard::GetState().IsKeyDown(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::Space)) {
            auto& techniques = moods_->getTechniquesProperty();
            mood_ = (mood_ + 1) % techniques.getCountProperty();
            moods_->setCurrentTechniqueProperty(techniques[mood_]);
        }
        seconds_ = Vantage::GetTotalSeconds(time);
        auto& parameters = moods_->getParametersProperty();
        parameters["Pointer"]->SetValue(Vantage::GetMousePosition());
        parameters["Seconds"]->SetValue(seconds_);
    }

    void Draw(const GameTime&) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        const Rectangle window = device.getViewportProperty().getBoundsProperty();
        if (scene_.getIsDisposedProperty() || scene_.getBoundsProperty() != window) {
            scene_ = RenderTarget2D(device, window.Width, window.Height);  // At first, and after each resize.
        }

        device.SetRenderTarget(&scene_);
        DrawIsland();
        device.SetRenderTarget(nullptr);

        batch_->Begin(SpriteSortMode::Deferred, BlendState::Opaque, nullptr, nullptr, nullptr, moods_.get());
        batch_->Draw(scene_, Vector2::Zero, Color::White);
        batch_->End();

        batch_->Begin();  // No effect, so the words stay as they are.
        Vantage::FillRectangle(*batch_, Rectangle(0, 0, window.Width, 36), Ink);
        batch_->DrawString(font_, moods_->getCurrentTechniqueProperty()->getNameProperty(), Vector2(12, 8), Sun);
        batch_->DrawString(font_, "Space: next technique    Mouse: move it    Esc: quit", Vector2(130, 8), Cream);
        batch_->End();
    }

    void DrawIsland() {
        Vantage::Camera2D camera(getGraphicsDeviceProperty().getViewportProperty());
        camera.setPositionProperty(Vector2(1560, 1930));
        getGraphicsDeviceProperty().Clear(Deep);
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        batch_->Draw(island_, Vector2::Zero, Color::White);
        batch_->Draw(chest_, Vector2(1610, 1905), Color::White);
        batch_->Draw(player_, Vector2(1520, 1880), Color::White);
        batch_->Draw(crab_, Vector2(1400 + 40 * std::sin(seconds_), 1970), Color::White);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    std::shared_ptr<Effect> moods_;
    RenderTarget2D scene_;
    Texture2D island_, player_, chest_, crab_;
    SpriteFont font_;
    int mood_ = 0;
    float seconds_ = 0;
};

int main() { EffectsSample().Run(); }
