// Keyboard, mouse and game pad: what is held, and what was pressed just now.
#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/GamePad.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), Sun(255, 200, 64), Slate(110, 116, 144);
constexpr float BarHeight = 72;

class InputSample final : public Game {
public:
    InputSample() {
        getWindowProperty().setTitleProperty("3. Input");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        island_ = getContentProperty().Load<Texture2D>("Sprites/world_background");
        player_ = getContentProperty().Load<Texture2D>("Sprites/player");
        flag_ = getContentProperty().Load<Texture2D>("Sprites/flag");
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        const KeyboardState keys = Keyboard::GetState();
        const GamePadState pad = GamePad::GetState(PlayerIndex::One);
        if (keys.IsKeyDown(Keys::Escape) || pad.IsButtonDown(Buttons::Back)) Exit();

        // Held: acts in every update.
        Vector2 walk = pad.getThumbSticksProperty().getLeftProperty() * Vector2(1, -1);  // A stick's Y points up.
        if (keys.IsKeyDown(Keys::Left)) walk.X -= 1;
        if (keys.IsKeyDown(Keys::Right)) walk.X += 1;
        if (keys.IsKeyDown(Keys::Up)) walk.Y -= 1;
        if (keys.IsKeyDown(Keys::Down)) walk.Y += 1;
        if (walk.Length() > 1) walk.Normalize();
        feet_ = Vector2::Clamp(feet_ + walk * 240 * seconds, Vector2::Zero, FieldSize());

        // Pressed: acts once, however long it is held.
        if (Vantage::WasPressed(Keys::Space) || Vantage::WasPressed(Buttons::A)) flags_.push_back(feet_);
        if (Vantage::WasPressed(Vantage::MouseButton::Left)) flags_.push_back(Vantage::GetMousePosition());
        if (Vantage::WasPressed(Keys::F11)) graphics_.ToggleFullScreen();

        size_ = std::clamp(size_ + 0.25f * Vantage::GetWheelDelta(), 0.5f, 3.0f);
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Color(30, 104, 168));
        batch_->Begin();
        batch_->Draw(island_, Vector2(-1200, -980), Color::White);
        for (const Vector2 foot : flags_) batch_->Draw(flag_, foot - Vector2(12, 59), Color::White);
        batch_->Draw(player_, feet_, std::nullopt, Color::White, 0, Vector2(24, 58), size_, SpriteEffects::None, 0);
        Vantage::DrawCircle(*batch_, Vantage::GetMousePosition(), 14, Cream, 3);
        DrawControls();
        batch_->End();
    }

    // A bar of keys that light up while they are held.
    void DrawControls() {
        const KeyboardState keys = Keyboard::GetState();
        const float top = FieldSize().Y;
        Vantage::FillRectangle(*batch_, {0, top, FieldSize().X, BarHeight}, Ink);
        const auto drawKey = [&](Keys key, const std::string& label, float x, float y, float width) {
            const bool down = keys.IsKeyDown(key);
            Vantage::FillRectangle(*batch_, {x, top + y, width, 26}, down ? Sun : Slate);
            const float margin = std::round((width - font_.MeasureString(label).X) / 2);
            batch_->DrawString(font_, label, Vector2(x + margin, top + y + 3), down ? Ink : Cream);
        };
        drawKey(Keys::Up, "↑", 48, 8, 28);
        drawKey(Keys::Left, "←", 16, 38, 28);
        drawKey(Keys::Down, "↓", 48, 38, 28);
        drawKey(Keys::Right, "→", 80, 38, 28);
        drawKey(Keys::Space, "Space", 120, 38, 96);
        batch_->DrawString(font_, "Arrows or stick: walk     Space, pad A or click: plant a flag",
                           Vector2(244, top + 12), Cream);
        batch_->DrawString(font_, "Wheel: grow     F11: full screen     Esc: quit", Vector2(244, top + 41), Cream);
    }

    // The part of the window above the bar. It is asked for afresh, since the window can be resized.
    [[nodiscard]] Vector2 FieldSize() const {
        const Viewport& viewport = getGraphicsDeviceProperty().getViewportProperty();
        return {static_cast<float>(viewport.getWidthProperty()),
                static_cast<float>(viewport.getHeightProperty()) - BarHeight};
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    Texture2D island_, player_, flag_;
    SpriteFont font_;
    Vector2 feet_{200, 240};
    float size_ = 1;
    std::vector<Vector2> flags_;
};

int main() { InputSample().Run(); }
