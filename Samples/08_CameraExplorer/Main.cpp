// Every number in a camera, live on screen: pan, zoom and turn it over a board of tiles, and watch them change.
#include <array>
#include <cmath>
#include <cstdio>
#include <memory>
#include <optional>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Minimap.hpp"
#include "Vantage/PanZoomController.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/ViewportScope.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Point Grid(40, 40);
constexpr Vector2 TileSize(64, 64);
constexpr Vantage::RectangleF World(0, 0, 2560, 2560);
constexpr Vantage::FollowSettings Chase{.Rate = 12, .DeadZone = {300, 220}};
constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), Coral(240, 96, 88);
constexpr Color Leaf(74, 166, 92), Grass(128, 200, 96);

class CameraExplorer final : public Game {
public:
    CameraExplorer() {
        graphics_.setPreferredBackBufferWidthProperty(1000);
        graphics_.setPreferredBackBufferHeightProperty(700);
        getWindowProperty().setTitleProperty("8. Camera explorer");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        camera_.setZoomLimits(0.2f, 5);
        Reset();
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        roverSprite_ = getContentProperty().Load<Texture2D>("Sprites/rover");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        const float clock = Vantage::GetTotalSeconds(time);
        const Vector2 cursor = Vantage::GetMousePosition();

        // Picking comes before any move, so the click is read against the picture that was clicked.
        if (Vantage::WasPressed(Vantage::MouseButton::Right)) picked_ = camera_.PickTile(cursor, TileSize, Grid);
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::R)) Reset();
        if (Vantage::WasPressed(Keys::F)) following_ = !following_;
        if (Vantage::WasPressed(Keys::Z)) controller_.ZoomAtCursor = !controller_.ZoomAtCursor;
        if (Vantage::WasPressed(Keys::B)) camera_.setBounds(camera_.getBounds() ? std::nullopt : std::optional(World));
        if (Vantage::WasPressed(Keys::M)) showMinimap_ = !showMinimap_;

        const Vector2 next = World.getCenter() + Vector2(700 * std::cos(0.5f * clock), 520 * std::sin(0.35f * clock));
        heading_ = std::atan2(next.Y - rover_.Y, next.X - rover_.X);
        rover_ = next;

        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        controller_.Update(camera_, {Mouse::GetState(), Keyboard::GetState()}, seconds);
        if (following_) camera_.Follow(rover_, seconds, Chase);
    }

    void Reset() {
        camera_.setZoom(1);
        camera_.setRotation(0);
        camera_.CutTo(World.getCenter());
        following_ = false;
    }

    void Draw(const GameTime&) override {
        const Vantage::RectangleF window = camera_.getViewport().getBoundsProperty();
        getGraphicsDeviceProperty().Clear(Ink);
        DrawWorld(camera_);
        DrawReadouts(window);
        if (showMinimap_ && window.Width > 400 && window.Height > 300) DrawMinimap();
    }

    void DrawWorld(const Vantage::Camera2D& camera) {
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        const Rectangle tiles = camera.VisibleTiles(TileSize, Grid);
        for (int row = tiles.Y; row < tiles.getBottomProperty(); ++row) {
            for (int column = tiles.X; column < tiles.getRightProperty(); ++column) {
                Vantage::FillRectangle(*batch_, AreaOf({column, row}), (column + row) % 2 == 0 ? Grass : Leaf);
            }
        }
        if (picked_) Vantage::DrawRectangle(*batch_, AreaOf(*picked_), Coral, 4 / camera.getZoom());
        batch_->Draw(roverSprite_, rover_, std::nullopt, Color::White, heading_, {40, 28}, 0.75f, SpriteEffects::None,
                     0);
        batch_->End();
    }

    static Vantage::RectangleF AreaOf(Point tile) {
        return {Vector2(static_cast<float>(tile.X), static_cast<float>(tile.Y)) * TileSize, TileSize};
    }

    void DrawMinimap() {
        const Vantage::Minimap minimap(World, {camera_.getViewport().getWidthProperty() - 172, 84, 160, 160});
        const Vantage::ViewportScope scope(getGraphicsDeviceProperty(), minimap.getCamera().getViewport());
        DrawWorld(minimap.getCamera());
        batch_->Begin();
        Vantage::DrawPolygon(*batch_, minimap.Footprint(camera_), Cream, 2);
        Vantage::FillCircle(*batch_, minimap.getCamera().WorldToViewport(rover_), 3, Ink);
        Vantage::DrawRectangle(*batch_, {0, 0, 160, 160}, Ink, 4);
        batch_->End();
    }

    void DrawReadouts(const Vantage::RectangleF& window) {
        const auto deadZone = Vantage::RectangleF::FromCenter(window.getCenter(), Chase.DeadZone);
        const Vector2 rover = camera_.WorldToScreen(rover_), position = camera_.getPositionProperty();
        const float leash = (rover - Vector2::Clamp(rover, deadZone.getTopLeft(), deadZone.getBottomRight())).Length();
        const Rectangle tiles = camera_.VisibleTiles(TileSize, Grid);

        batch_->Begin();
        if (following_) Vantage::DrawRectangle(*batch_, deadZone, Cream, 2);
        Vantage::FillRectangle(*batch_, {0, 0, window.Width, 72}, Ink);
        Print({12, 6}, "Camera (%.0f, %.0f)    zoom %.2f    turn %.0f°", position.X, position.Y, camera_.getZoom(),
              MathHelper::ToDegrees(camera_.getRotation()));
        Print({12, 26}, "%d of %d tiles drawn", tiles.Width * tiles.Height, Grid.X * Grid.Y);
        Print({240, 26}, picked_ ? "Picked (%d, %d)" : "Nothing picked", picked_ ? picked_->X : 0,
              picked_ ? picked_->Y : 0);
        Print({12, 46}, following_ ? "The rover is %.0f pixels past the dead zone" : "Not following", leash);

        Vantage::FillRectangle(*batch_, {0, window.Height - 52, window.Width, 52}, Ink);
        batch_->DrawString(
            font_,
            "Drag, arrows: pan    Wheel: zoom    Q, E: turn    Right click: pick    F: follow    R: reset    Esc: quit",
            {12, window.Height - 46}, Cream);
        Print({12, window.Height - 26}, "Z: zoom at the %s    B: bounds %s    M: minimap",
              controller_.ZoomAtCursor ? "cursor" : "middle", camera_.getBounds() ? "on" : "off");
        batch_->End();
    }

    void Print(Vector2 position, const char* format, auto... values) {
        std::array<char, 100> text{};
        std::snprintf(text.data(), text.size(), format, values...);
        batch_->DrawString(font_, text.data(), position, Cream);
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D roverSprite_;
    Vantage::Camera2D camera_;
    Vantage::PanZoomController controller_;
    Vector2 rover_;
    float heading_ = 0;
    std::optional<Point> picked_;
    bool following_ = false, showMinimap_ = true;
};

int main() { CameraExplorer().Run(); }
