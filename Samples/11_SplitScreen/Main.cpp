// Two players, one world, and three cameras: one for each half of the window, and one for a minimap.
#include <array>
#include <memory>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/EdgeMarker.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Minimap.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/SplitScreen.hpp"
#include "Vantage/TextureLoader.hpp"
#include "Vantage/ViewportScope.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Vantage::RectangleF World(0, 0, 3200, 2400);
constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), Sun(255, 200, 64), Plum(156, 96, 200);

struct Player {
    Keys Up, Left, Down, Right;
    Color Tint;
    Vector2 Position;
    Texture2D Sprite{};
    Vantage::Camera2D Camera{};

    void Update(float seconds) {
        Position += Vector2(Vantage::GetKeyAxis(Left, Right), Vantage::GetKeyAxis(Up, Down)) * 320 * seconds;
        Position = Vector2::Clamp(Position, World.getTopLeft(), World.getBottomRight());
        Camera.Follow(Position, seconds, {.LookAhead = 0.4f, .Spring = true});
    }
};

class SplitScreen final : public Game {
public:
    SplitScreen() {
        getWindowProperty().setTitleProperty("11. Split screen");
        getWindowProperty().setAllowUserResizingProperty(true);
        for (Player& player : players_) player.Camera.setBounds(World);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        island_ = Vantage::Load<Texture2D>(getContentProperty(), "Sprites/world_background", {.Mipmaps = true});
        arrow_ = getContentProperty().Load<Texture2D>("Sprites/arrow");
        players_[0].Sprite = getContentProperty().Load<Texture2D>("Sprites/player");
        players_[1].Sprite = getContentProperty().Load<Texture2D>("Sprites/crab");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::Tab)) grid_ = Point(grid_.Y, grid_.X);

        Viewport playArea = getGraphicsDeviceProperty().getViewportProperty();
        playArea.setHeightProperty(std::max(1, playArea.getHeightProperty() - 32));  // Leaves room for the controls.
        int cell = 0;
        for (Player& player : players_) {
            player.Camera.setViewport(Vantage::SplitViewport(playArea, grid_, cell++, 4));
            player.Update(seconds);
        }
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Ink);  // Once only: Clear takes no notice of viewports.
        DrawView(players_[0].Camera, players_[1]);
        DrawView(players_[1].Camera, players_[0]);

        const Rectangle window = getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty();
        const int left = grid_.X == 2 ? window.Width / 2 - 80 : 0;  // Where it hides neither player.
        DrawMinimap(Vantage::Minimap(World, {left, 0, 160, 120}));
        batch_->Begin();
        batch_->DrawString(font_,
                           "W, A, S, D: the explorer    Arrows: the crab    Tab: split the other way    Esc: quit",
                           {12, static_cast<float>(window.Height) - 26}, Cream);
        batch_->End();
    }

    void DrawView(const Vantage::Camera2D& camera, const Player& other) {
        const Vantage::ViewportScope scope(getGraphicsDeviceProperty(), camera.getViewport());
        DrawWorld(camera);
        if (const auto marker = Vantage::FindEdgeMarker(camera, other.Position, 32)) {
            batch_->Begin();
            batch_->Draw(arrow_, marker->Position, std::nullopt, other.Tint, marker->Rotation, {24, 16}, 1.0f,
                         SpriteEffects::None, 0);
            batch_->End();
        }
    }

    void DrawMinimap(const Vantage::Minimap& minimap) {
        const Vantage::ViewportScope scope(getGraphicsDeviceProperty(), minimap.getCamera().getViewport());
        DrawWorld(minimap.getCamera());
        batch_->Begin();
        for (const Player& player : players_) {
            Vantage::DrawPolygon(*batch_, minimap.Footprint(player.Camera), player.Tint, 2);
        }
        Vantage::DrawRectangle(*batch_, {0, 0, 160, 120}, Ink, 4);
        batch_->End();
    }

    void DrawWorld(const Vantage::Camera2D& camera) {
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        batch_->Draw(island_, Vector2::Zero, Color::White);
        for (const Player& player : players_) {
            const Vector2 middle = Vantage::RectangleF(player.Sprite.getBoundsProperty()).getCenter();
            Vantage::DrawCircle(*batch_, player.Position, 44, player.Tint, 4);
            batch_->Draw(player.Sprite, player.Position - middle, Color::White);
        }
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D island_, arrow_;
    Point grid_{2, 1};  // Columns and rows.
    std::array<Player, 2> players_{{{Keys::W, Keys::A, Keys::S, Keys::D, Sun, {1540, 1210}},
                                    {Keys::Up, Keys::Left, Keys::Down, Keys::Right, Plum, {1660, 1190}}}};
};

int main() { SplitScreen().Run(); }
