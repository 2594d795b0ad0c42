// An island far larger than the window. The world stays where it is, and a camera moves over it.
#include <cmath>
#include <memory>
#include <optional>
#include <string>

#include "Microsoft/Xna/Framework/Game.hpp"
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

constexpr Vantage::RectangleF World(0, 0, 3200, 2400);
constexpr float WalkSpeed = 280;  // World units a second.
constexpr Color Ink(38, 43, 68), Cream(255, 248, 230);

std::string Describe(Vector2 point) {
    return std::to_string(std::lround(point.X)) + ", " + std::to_string(std::lround(point.Y));
}

class CameraSample final : public Game {
public:
    CameraSample() {
        getWindowProperty().setTitleProperty("7. The camera");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        camera_.setBounds(World);
        camera_.setZoomLimits(0.4f, 3);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        island_ = getContentProperty().Load<Texture2D>("Sprites/world_background");
        explorer_ = getContentProperty().Load<Texture2D>("Sprites/player");
        flag_ = getContentProperty().Load<Texture2D>("Sprites/flag");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Vantage::MouseButton::Left)) mark_ = camera_.ScreenToWorld(Vantage::GetMousePosition());
        Walk(seconds);

        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        camera_.setZoom(camera_.getZoom() * std::pow(2.0f, Vantage::GetKeyAxis(Keys::X, Keys::Z) * seconds));
        camera_.setRotation(camera_.getRotation() + Vantage::GetKeyAxis(Keys::Q, Keys::E) * seconds);
        if (Vantage::WasPressed(Keys::Space)) camera_.Shake(14, 0.5f);
        camera_.Follow(player_, seconds);
        camera_.Update(seconds);
    }

    // The keys mean directions on the screen, so Up still walks up when the camera has turned.
    void Walk(float seconds) {
        const Vector2 keys(Vantage::GetKeyAxis(Keys::Left, Keys::Right), Vantage::GetKeyAxis(Keys::Up, Keys::Down));
        if (keys == Vector2::Zero) return;
        player_ += Vector2::Normalize(camera_.ScreenToWorldDirection(keys)) * WalkSpeed * seconds;
        player_ = Vector2::Clamp(player_, Vector2(100), World.getSize() - Vector2(100));
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Ink);
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera_.getTransform());
        batch_->Draw(island_, Vector2::Zero, Color::White);
        if (mark_) batch_->Draw(flag_, *mark_ - Vector2(12, 59), Color::White);
        batch_->Draw(explorer_, player_ - Vector2(24, 32), Color::White);
        batch_->End();
        DrawHud(camera_.getViewport().getBoundsProperty());
    }

    // A batch with no transform draws in the window's own pixels, so this stays still.
    void DrawHud(const Vantage::RectangleF& window) {
        const std::string status = "Player at " + Describe(player_) + (mark_ ? "    Flag at " + Describe(*mark_) : "");
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, window.Height - 52, window.Width, 52}, Ink);
        batch_->DrawString(font_, status, {12, window.Height - 46}, Cream);
        batch_->DrawString(font_,
                           "Arrows: walk    Z, X: zoom    Q, E: turn    Space: shake    Click: flag    Esc: quit",
                           {12, window.Height - 26}, Cream);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D island_, explorer_, flag_;
    Vantage::Camera2D camera_;
    Vector2 player_ = World.getCenter();
    std::optional<Vector2> mark_;
};

int main() { CameraSample().Run(); }
