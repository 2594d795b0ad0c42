// A map from the Tiled editor: look around it, point at a cell to see what it holds, and lay planks over the water.
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Vantage/HotReload.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/PanZoomController.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/TileMap.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Cream(255, 248, 230), Coral(240, 96, 88), Sun(255, 200, 64);
constexpr Vantage::Tile Planks(1);  // The first tile of the first tileset.

class TileMaps final : public Game {
public:
    TileMaps() {
        getWindowProperty().setTitleProperty("13. Tile maps");
        getWindowProperty().setAllowUserResizingProperty(true);
        setIsMouseVisibleProperty(true);
        controller_.DragWithLeft = false;
        controller_.DragWithRight = true;
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");

        map_ = getContentProperty().Load<Vantage::TileMap>("Maps/archipelago");
        camera_.setBounds(map_.getData().Bounds);
        camera_.setZoomLimits(0.25f, 4);
        camera_.setZoom(0.625f);
        const Vantage::MapObject* start = map_.FindObject("start");
        if (start) camera_.setPositionProperty(start->Position - Vector2(0, 220));
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        const KeyboardState keyboard = Keyboard::GetState();
        if (keyboard.IsKeyDown(Keys::Escape)) Exit();
        camera_.setViewport(getGraphicsDeviceProperty().getViewportProperty());
        controller_.Update(camera_, {Mouse::GetState(), keyboard}, seconds);
        map_.Update(seconds);

        Vantage::MapLayer& details = map_.GetLayer("Details");
        cell_ = map_.PickCell(camera_, details, Vantage::GetMousePosition());
        if (Vantage::WasPressed(Vantage::MouseButton::Left) && CanBuild()) {
            details.Tiles.Set(cell_, details.Tiles.Get(cell_) == Planks ? Vantage::Tile() : Planks);
        }
    }

    // What the tileset says about the highest tile in the cell; null off the map.
    const Vantage::TileDefinition* TopTile() {
        Vantage::Tile top;
        for (const Vantage::MapLayer& layer : map_.getLayers()) {
            if (!layer.Tiles.Get(cell_).IsEmpty()) top = layer.Tiles.Get(cell_);
        }
        return map_.getData().FindTile(top);
    }

    bool CanBuild() {
        for (const Vantage::MapLayer& layer : map_.getLayers()) {
            const Vantage::Tile tile = layer.Tiles.Get(cell_);
            if (tile != Planks && map_.GetProperties(tile).GetBool("solid")) return false;
        }
        return TopTile() != nullptr;
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(map_.getData().Background.value_or(Ink));
        map_.Draw(*batch_, camera_, {.Smooth = true});

        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera_.getTransform());
        Vantage::DrawRectangle(*batch_, map_.GetLayer("Details").Grid.CellBounds(cell_), CanBuild() ? Sun : Coral,
                               3 / camera_.getZoom());
        batch_->End();
        DrawLabels();
    }

    void DrawLabels() {
        const Vantage::RectangleF window = camera_.getViewport().getBoundsProperty();
        std::string title = map_.getData().Properties.GetString("title");
        if (const Vantage::TileDefinition* tile = TopTile()) {
            title += "    Cell " + std::to_string(cell_.X) + ", " + std::to_string(cell_.Y) + ": " + tile->Type;
        }
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, 0, window.Width, 32}, Ink * 0.85f);
        batch_->DrawString(font_, title, {12, 6}, Cream);
        Vantage::FillRectangle(*batch_, {0, window.Height - 32, window.Width, 32}, Ink * 0.85f);
        batch_->DrawString(
            font_, "Click: lay or lift planks    Arrows, right drag: pan    Wheel: zoom    Q, E: turn    Esc: quit",
            {12, window.Height - 26}, Cream);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    Vantage::HotReload reload_{getContentProperty()};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Vantage::TileMap map_;
    Vantage::Camera2D camera_;
    Vantage::PanZoomController controller_;
    Point cell_;
};

int main() { TileMaps().Run(); }
