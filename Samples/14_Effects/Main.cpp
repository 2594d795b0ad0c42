#include <cmath>
#include <memory>
#include <optional>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

class EffectsSample final : public Game {
public:
    EffectsSample() {
        getWindowProperty().setTitleProperty("14. Effects");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
    }

private:
    void LoadContent() override {
        batch_.emplace(getGraphicsDeviceProperty());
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
        const MouseState mouse = Mouse::GetState();
        seconds_ = static_cast<float>(time.getTotalGameTimeProperty().getTotalSecondsProperty());
        auto& parameters = moods_->getParametersProperty();
        parameters["Pointer"]->SetValue(Vector2(static_cast<float>(mouse.getXProperty()), static_cast<float>(mouse.getYProperty())));
        parameters["Seconds"]->SetValue(seconds_);
    }

    void Draw(const GameTime&) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        const Rectangle window = device.getViewportProperty().getBoundsProperty();
        if (scene_.getIsDisposedProperty() || scene_.getBoundsProperty() != window) scene_ = RenderTarget2D(device, window.Width, window.Height);

        device.SetRenderTarget(&scene_);
        DrawIsland();
        device.SetRenderTarget(nullptr);

        batch_->Begin(SpriteSortMode::Deferred, BlendState::Opaque, nullptr, nullptr, nullptr, moods_.get());
        batch_->Draw(scene_, Vector2::Zero, Color::White);
        batch_->End();

        batch_->Begin();  // No effect, so the words stay as they are.
        Vantage::FillRectangle(*batch_, Rectangle(0, 0, window.Width, 36), Color(38, 43, 68));
        batch_->DrawString(font_, moods_->getCurrentTechniqueProperty()->getNameProperty(), Vector2(12, 8), Color(255, 200, 64));
        batch_->DrawString(font_, "Space: next technique    Mouse: move it    Escape: quit", Vector2(130, 8), Color(255, 248, 230));
        batch_->End();
    }

    void DrawIsland() {
        Vantage::Camera2D camera(getGraphicsDeviceProperty().getViewportProperty());
        camera.setPositionProperty(Vector2(1560, 1930));
        getGraphicsDeviceProperty().Clear(Color(30, 104, 168));
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        batch_->Draw(island_, Vector2::Zero, Color::White);
        batch_->Draw(chest_, Vector2(1610, 1905), Color::White);
        batch_->Draw(player_, Vector2(1520, 1880), Color::White);
        batch_->Draw(crab_, Vector2(1400 + 40 * std::sin(seconds_), 1970), Color::White);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::optional<SpriteBatch> batch_;
    std::shared_ptr<Effect> moods_;
    RenderTarget2D scene_;
    Texture2D island_, player_, chest_, crab_;
    SpriteFont font_;
    int mood_ = 0;
    float seconds_ = 0;
};

int main() { EffectsSample().Run(); }
