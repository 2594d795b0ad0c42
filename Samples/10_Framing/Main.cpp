// Three kinds of shot, each with a camera of its own, and a fourth camera that glides to whichever is chosen.
#include <array>
#include <cmath>
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/CameraRooms.hpp"
#include "Vantage/CameraTransition.hpp"
#include "Vantage/GroupFramer.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/TextureLoader.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Vantage::RectangleF World(0, 0, 3200, 2400);
constexpr Color Ink(38, 43, 68), Deep(30, 104, 168), Cream(255, 248, 230), Sun(255, 200, 64);

// The village, and the land to its west, east, north and south.
const std::vector<Vantage::RectangleF> Rooms = {
    {1150, 900, 900, 600}, {0, 0, 1150, 2400}, {2050, 0, 1150, 2400}, {1150, 0, 900, 900}, {1150, 1500, 900, 900}};

class Framing final : public Game {
public:
    Framing() {
        getWindowProperty().setTitleProperty("10. Framing");
        getWindowProperty().setAllowUserResizingProperty(true);
        framer_.Margin = 110;
        framer_.ClosestZoom = 1.4f;
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = getContentProperty().Load<SpriteFont>("Fonts/DejaVuSans");
        // Mipmaps keep the island from shimmering when it is seen from far away.
        island_ = Vantage::Load<Texture2D>(getContentProperty(), "Sprites/world_background", {.Mipmaps = true});
        explorer_ = getContentProperty().Load<Texture2D>("Sprites/player");
        crab_ = getContentProperty().Load<Texture2D>("Sprites/crab");
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::D1)) Choose(groupShot_);
        if (Vantage::WasPressed(Keys::D2)) Choose(roomShot_);
        if (Vantage::WasPressed(Keys::D3)) Choose(islandShot_);
        MoveEveryone(seconds, Vantage::GetTotalSeconds(time));

        for (Vantage::Camera2D* camera : {&groupShot_, &roomShot_, &islandShot_, &camera_}) {
            camera->setViewport(getGraphicsDeviceProperty().getViewportProperty());
        }
        framer_.Update(groupShot_, std::array{player_, crabs_[0], crabs_[1]}, seconds);
        rooms_.Update(roomShot_, player_, seconds);
        roomShot_.Follow(player_, seconds, {.SoftEdges = true});
        islandShot_.Frame(World);
        transition_.Update(camera_, *chosen_, seconds);
    }

    void Choose(const Vantage::Camera2D& shot) {
        chosen_ = &shot;
        transition_.Start(camera_, 0.9f, Vantage::Easing::InOut);
    }

    void MoveEveryone(float seconds, float clock) {
        const Vector2 walk(Vantage::GetKeyAxis(Keys::Left, Keys::Right), Vantage::GetKeyAxis(Keys::Up, Keys::Down));
        player_ += walk * 320 * seconds;
        player_ = Vector2::Clamp(player_, World.getTopLeft(), World.getBottomRight());
        crabs_[0] = World.getCenter() + Vector2(-600 * std::sin(0.3f * clock) - 90, 70);
        crabs_[1] = World.getCenter() + Vector2(500 * std::sin(0.2f * clock) + 90, -300 * std::sin(0.4f * clock));
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Deep);
        batch_->Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, nullptr, camera_.getTransform());
        batch_->Draw(island_, Vector2::Zero, Color::White);
        const float pixel = 1 / camera_.getZoom();
        if (chosen_ != &groupShot_) {
            for (const Vantage::RectangleF& room : Rooms) Vantage::DrawRectangle(*batch_, room, Cream, pixel);
        }
        for (const Vector2 target : {player_, crabs_[0], crabs_[1]}) {
            Vantage::DrawCircle(*batch_, target, 48, Sun, 3 * pixel);
        }
        for (const Vector2 crab : crabs_) batch_->Draw(crab_, crab - Vector2(28, 22), Color::White);
        batch_->Draw(explorer_, player_ - Vector2(24, 32), Color::White);
        batch_->End();

        const Vantage::RectangleF window = camera_.getViewport().getBoundsProperty();
        batch_->Begin();
        Vantage::FillRectangle(*batch_, {0, window.Height - 32, window.Width, 32}, Ink);
        batch_->DrawString(font_, "1: the group    2: room by room    3: the whole island    Arrows: walk    Esc: quit",
                           {12, window.Height - 26}, Cream);
        batch_->End();
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D island_, explorer_, crab_;
    Vector2 player_ = World.getCenter();
    std::array<Vector2, 2> crabs_;

    Vantage::Camera2D groupShot_, roomShot_, islandShot_, camera_;
    const Vantage::Camera2D* chosen_ = &groupShot_;
    Vantage::GroupFramer framer_;
    Vantage::CameraRooms rooms_{Rooms};
    Vantage::CameraTransition transition_;
};

int main() { Framing().Run(); }
