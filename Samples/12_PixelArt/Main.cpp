// A 320 x 180 game in a window of any size, with parallax, and scrolling that is smooth and free of jitter.
#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Backdrop.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/GameOptions.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/ViewportScope.hpp"
#include "Vantage/VirtualScreen.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Point Grid(120, 11);
constexpr Vector2 TileSize(16, 16);
constexpr int GroundRow = 9;
constexpr float Ground = 16 * GroundRow;
constexpr Vantage::RectangleF World(0, -720, 1920, 896);  // With plenty of sky, for the fits that expand.
constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), HighSky(121, 197, 232);

enum class Tile { Grass, Earth, Stone, Platform, Flowers, Coin };  // In the order of the sheet.

struct Fit {
    Vantage::ScreenFit Value;
    const char* Name;
};
constexpr std::array<Fit, 4> Fits{{{Vantage::ScreenFit::WholeNumber, "whole number"},
                                   {Vantage::ScreenFit::Letterbox, "letterbox"},
                                   {Vantage::ScreenFit::Fill, "fill"},
                                   {Vantage::ScreenFit::Expand, "expand"}}};

class PixelArt final : public Game {
public:
    PixelArt() {
        graphics_.setPreferredBackBufferWidthProperty(960);
        graphics_.setPreferredBackBufferHeightProperty(540);
        getWindowProperty().setTitleProperty("12. Pixel art");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        Vantage::SetDrawInterpolation(*this, true);
        camera_.setBounds(World);
        camera_.setPixelSnap(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        screen_ = std::make_unique<Vantage::VirtualScreen>(getGraphicsDeviceProperty(), 320, 180);
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        sky_ = getContentProperty().Load<Texture2D>("PixelArt/sky");
        islands_ = getContentProperty().Load<Texture2D>("PixelArt/islands");
        hills_ = getContentProperty().Load<Texture2D>("PixelArt/hills");
        tiles_ = getContentProperty().Load<Texture2D>("PixelArt/tiles");
        heroSheet_ = getContentProperty().Load<Texture2D>("PixelArt/hero");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        camera_.BeginStep();
        lastHero_ = hero_;

        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Vantage::MouseButton::Left)) PlaceCoin(Vantage::GetMousePosition());
        if (Vantage::WasPressed(Keys::Tab)) smooth_ = !smooth_;
        if (Vantage::WasPressed(Keys::F)) fit_ = (fit_ + 1) % Fits.size();
        MoveHero(Keyboard::GetState(), seconds);

        screen_->setFit(Fits[fit_].Value);
        camera_.setViewport(screen_->getViewport());
        const float drawnPixel = smooth_ ? 1 / screen_->getLayout().getScale().X : 1;
        camera_.Follow({hero_.X, Ground}, seconds, {.Rate = 4, .DeadZone = {32, 0}, .LagStep = drawnPixel});
    }

    void PlaceCoin(Vector2 cursor) {
        if (screen_->Contains(cursor)) coin_ = camera_.PickTile(screen_->ToVirtual(cursor), TileSize, Grid);
    }

    void MoveHero(const KeyboardState& keyboard, float seconds) {
        velocity_.X =
            Vantage::GetKeyAxis(Keys::Left, Keys::Right) * (keyboard.IsKeyDown(Keys::LeftShift) ? 12.0f : 70.0f);
        const float leap = keyboard.IsKeyDown(Keys::Space) ? -220.0f : 0.0f;
        velocity_.Y = hero_.Y < Ground ? velocity_.Y + 600 * seconds : leap;
        hero_ = Vector2::Clamp(hero_ + velocity_ * seconds, {8, World.Y}, {World.Width - 8, Ground});
        if (velocity_.X != 0) facing_ = velocity_.X < 0 ? SpriteEffects::FlipHorizontally : SpriteEffects::None;
    }

    void Draw(const GameTime&) override {
        const float blend = Vantage::GetBlendFactor(*this);
        const Vantage::Camera2D camera = camera_.Interpolated(blend);
        const Vector2 hero = Vector2::Lerp(lastHero_, hero_, blend);
        if (smooth_) {
            getGraphicsDeviceProperty().Clear(Ink);
            DrawScene(screen_->getLayout().Magnify(camera), hero);
        } else {
            screen_->Begin();
            DrawScene(camera, hero);
            screen_->End(Ink);
        }
        DrawControls(getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty());
    }

    void DrawScene(const Vantage::Camera2D& camera, Vector2 hero) {
        const Vantage::ViewportScope scope(getGraphicsDeviceProperty(), camera.getViewport());
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, 0, 10000, 10000}, HighSky);
        batch_->End();
        DrawLayer(camera.WithParallax({0.05f, 1}), sky_);
        DrawLayer(camera.WithParallax({0.2f, 1}), islands_);
        DrawLayer(camera.WithParallax({0.5f, 1}), hills_);

        Begin(camera);
        const Rectangle visible = camera.VisibleTiles(TileSize, Grid);
        for (int column = visible.X; column < visible.getRightProperty(); ++column) {
            DrawTile(Tile::Grass, {column, GroundRow});
            DrawTile(Tile::Earth, {column, GroundRow + 1});
            if (column * column % 7 == 2) DrawTile(Tile::Flowers, {column, GroundRow - 1});
            if (column % 13 < 3) DrawTile(Tile::Platform, {column, GroundRow - 4});
        }
        if (coin_) DrawTile(Tile::Coin, *coin_);
        const int frame = velocity_.X == 0 ? 0 : 1 + static_cast<int>(hero.X / 6) % 3;
        batch_->Draw(heroSheet_, camera.Snap(hero), Rectangle(16 * frame, 0, 16, 16), Color::White, 0, {8, 16}, 1.0f,
                     facing_, 0);
        batch_->End();
    }

    void DrawLayer(const Vantage::Camera2D& layer, const Texture2D& picture) {
        Begin(layer);
        Vantage::DrawBackdrop(*batch_, layer, picture, {0, -4}, Vantage::Repeat::X);
        batch_->End();
    }

    void DrawTile(Tile tile, Point cell) {
        const Rectangle source(16 * static_cast<int>(tile), 0, 16, 16);
        batch_->Draw(tiles_, Rectangle(16 * cell.X, 16 * cell.Y, 16, 16), source, Color::White);
    }

    void Begin(const Vantage::Camera2D& camera) {
        batch_->Begin(SpriteSortMode::Deferred, nullptr, &SamplerState::PointClamp, nullptr, nullptr, nullptr,
                      camera.getTransform());
    }

    void DrawControls(const Vantage::RectangleF& window) {
        const std::string modes =
            std::string("Tab: ") + (smooth_ ? "smooth" : "coarse") + " scrolling    F: " + Fits[fit_].Name;
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, 0, window.Width, 52}, Ink);
        batch_->DrawString(font_, modes, {12, 6}, Cream);
        batch_->DrawString(font_,
                           "Left, Right: run    Left Shift: creep    Space: jump    Click: place a coin    Esc: quit",
                           {12, 26}, Cream);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    std::unique_ptr<Vantage::VirtualScreen> screen_;
    SpriteFont font_;
    Texture2D sky_, islands_, hills_, tiles_, heroSheet_;
    Vantage::Camera2D camera_;
    std::size_t fit_ = 0;
    bool smooth_ = true;

    Vector2 hero_{200, Ground}, lastHero_ = hero_, velocity_;  // The position is that of the feet.
    SpriteEffects facing_ = SpriteEffects::None;
    std::optional<Point> coin_;
};

int main() { PixelArt().Run(); }
