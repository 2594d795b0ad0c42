// A whole game: steer among the reefs and collect ten coins against the clock. This file runs its three screens, its
// cameras and its sounds. Race.hpp has the rules, and Scene.hpp and Hud.hpp draw.
#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>

#include "BestTime.hpp"
#include "Controls.hpp"
#include "Hud.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "Race.hpp"
#include "Scene.hpp"
#include "Vantage/CameraTransition.hpp"
#include "Vantage/Seconds.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Audio;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;
using namespace Microsoft::Xna::Framework::Media;

// What lies behind the title and the result, measured from the boat.
constexpr Vantage::RectangleF WideShot(-600, -580, 1200, 1160), CloseUp(-300, -200, 600, 600);

class BoatGame final : public Game {
public:
    BoatGame() {
        graphics_.setPreferredBackBufferWidthProperty(1000);
        graphics_.setPreferredBackBufferHeightProperty(600);
        getWindowProperty().setTitleProperty("17. A whole game");
        getWindowProperty().setAllowUserResizingProperty(true);
        chase_.setZoomLimits(0.4f, 2);
        chase_.setZoom(0.875f);
    }

private:
    enum class Screen { Title, Sailing, Won };

    void LoadContent() override {
        Content::ContentManager& content = getContentProperty();
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        scene_ = std::make_unique<Scene>(content);
        hud_ = std::make_unique<Hud>(content, *batch_);
        map_ = content.Load<Vantage::TileMap>("Maps/lagoon");
        race_ = Race::From(map_);

        coin_ = content.Load<SoundEffect>("Sounds/coin");
        bump_ = content.Load<SoundEffect>("Sounds/bump");
        bell_ = content.Load<SoundEffect>("Sounds/bell");
        win_ = content.Load<SoundEffect>("Sounds/win");
        MediaPlayer::setIsRepeatingProperty(true);
        MediaPlayer::setVolumeProperty(0.4f);
        MediaPlayer::Play(content.Load<Song>("Music/island"));
    }

    void Update(GameTime& time) override {
        const float seconds = Vantage::GetElapsedSeconds(time);
        controls_ = ReadControls();
        if (controls_.Quit) Exit();
        if (controls_.Music) MediaPlayer::setIsMutedProperty(!MediaPlayer::getIsMutedProperty());
        if (controls_.TurnView) turnWithBoat_ = !turnWithBoat_;
        if (controls_.Start) SetSail();
        if (screen_ != Screen::Sailing) controls_.Throttle = controls_.Rudder = 0;  // The boat drifts to a stop.

        const Race::News news =
            race_.Update(map_, controls_.Throttle, controls_.Rudder, time.getElapsedGameTimeProperty());
        if (news.Blow > 60) Crash(std::min(1.0f, news.Blow / 400));
        if (news.Coin) Collect(*news.Coin);

        map_.Update(seconds);
        if (screen_ == Screen::Won && isRecord_) scene_->Celebrate(race_.Player, seconds);
        scene_->Update(race_.Player, seconds);
        MoveCameras(seconds);
        GamePad::SetVibration(PlayerIndex::One, camera_.getTrauma(), 0);
    }

    void Show(Screen screen) {
        screen_ = screen;
        glide_.Start(camera_, 1.0f);
    }

    void SetSail() {
        race_ = Race::From(map_);
        chase_.CutTo(race_.Player.Position);
        bell_.Play(0.5f, 0, 0);
        Show(Screen::Sailing);
    }

    void Crash(float force) {
        camera_.AddTrauma(0.4f + 0.5f * force);
        bump_.Play(force, 0, 0);
        scene_->Splash(race_.Player);
    }

    void Collect(Vector2 coin) {
        coin_.Play(0.8f, static_cast<float>(race_.CoinsTaken - 1) / 12, 0);  // Each is a semitone above the last.
        scene_->Glitter(coin);
        if (!race_.Coins.empty()) return;
        isRecord_ = !best_ || race_.Time < *best_;
        if (isRecord_) {
            best_ = race_.Time;
            SaveBestTime(race_.Time);
        }
        win_.Play();
        Show(Screen::Won);
    }

    // One camera chases the boat and one poses it above the cards. The third, which draws and shakes, glides between
    // them.
    void MoveCameras(float seconds) {
        const Viewport& window = getGraphicsDeviceProperty().getViewportProperty();
        for (Vantage::Camera2D* camera : {&chase_, &poster_, &camera_}) camera->setViewport(window);

        const Boat& boat = race_.Player;
        chase_.Follow(boat.Position, seconds, {.DeadZone = {120, 80}, .LookAhead = 0.6f});
        chase_.FollowRotation(turnWithBoat_ ? boat.Heading + MathHelper::PiOver2 : 0, seconds, 3);
        chase_.ZoomAt(chase_.WorldToScreen(boat.Position), std::pow(2.0f, controls_.Zoom * seconds));
        Vantage::RectangleF shot = screen_ == Screen::Title ? WideShot : CloseUp;
        shot.Offset(boat.Position);
        poster_.Frame(shot);

        glide_.Update(camera_, screen_ == Screen::Sailing ? chase_ : poster_, seconds);
        camera_.Update(seconds);
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(map_.getData().Background.value_or(Ink));  // The open sea, past the map.
        scene_->Draw(*batch_, camera_, map_, race_);

        const Vantage::RectangleF window = camera_.getViewport().getBoundsProperty();
        hud_->DrawControls(window, controls_.HasPad);
        if (screen_ == Screen::Sailing) {
            hud_->DrawScore(race_);
            hud_->DrawMinimap(camera_, map_, race_);
            if (const auto coin = race_.NearestCoin()) hud_->DrawArrow(camera_, *coin);
        } else {
            DrawCard(window);
        }
    }

    void DrawCard(const Vantage::RectangleF& window) {
        const std::string prompt = controls_.HasPad ? "Press Start to set sail" : "Press Enter to set sail";
        const std::string best = best_ ? "Best time " + Describe(*best_) : "Ten coins. How fast can you go?";
        if (screen_ == Screen::Title) {
            hud_->DrawCard(window, map_.getData().Properties.GetString("title"), best, prompt);
        } else {
            hud_->DrawCard(window, Describe(race_.Time) + " seconds", isRecord_ ? "★ A new best time! ★" : best,
                           prompt);
        }
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<Hud> hud_;
    Vantage::TileMap map_;
    SoundEffect coin_, bump_, bell_, win_;

    Screen screen_ = Screen::Title;
    Controls controls_;
    Race race_;
    std::optional<System::TimeSpan> best_ = LoadBestTime();
    bool isRecord_ = false;

    Vantage::Camera2D chase_, poster_, camera_;
    Vantage::CameraTransition glide_;
    bool turnWithBoat_ = false;
};

int main() { BoatGame().Run(); }
