// A boat that makes noises where it floats, a bell that is heard from its deck, and a tune.
#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "Vantage/Audio.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/TextLayout.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Audio;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;
using namespace Microsoft::Xna::Framework::Media;

constexpr Color Ink(38, 43, 68), Sea(40, 144, 200), Shallow(86, 202, 216), Sky(156, 220, 245), Foam(232, 250, 246);
constexpr Color Cream(255, 248, 230), Sand(248, 224, 160), Sun(255, 200, 64), Plum(156, 96, 200);
constexpr float LighthouseX = 0.75f;  // Places run from -1 at the left of the window to 1 at the right, as pan does.

struct Button {
    Keys Key;
    std::string Name, Picture;
    SoundEffect Sound = {};
    Texture2D Icon = {};
    float SecondsLeft = 0;
};

class Sound final : public Game {
public:
    Sound() {
        getWindowProperty().setTitleProperty("6. Sound");
        getWindowProperty().setAllowUserResizingProperty(true);
    }

private:
    void LoadContent() override {
        auto& content = getContentProperty();
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        font_ = content.Load<SpriteFont>("Fonts/DejaVuSans");
        boat_ = content.Load<Texture2D>("Sprites/boat");
        lighthouse_ = content.Load<Texture2D>("Sprites/lighthouse");
        for (Button& button : buttons_) {
            button.Sound = content.Load<SoundEffect>("Sounds/" + button.Name);
            button.Icon = content.Load<Texture2D>("Sprites/" + button.Picture);
        }

        bell_ = content.Load<SoundEffect>("Sounds/bell").CreateInstance();
        bell_.setIsLoopedProperty(true);
        bell_.Play();
        SoundEffect::setDistanceScaleProperty(0.2f);

        MediaPlayer::setIsRepeatingProperty(true);
        MediaPlayer::setIsVisualizationEnabledProperty(true);
        MediaPlayer::setVolumeProperty(0.6f);
        MediaPlayer::Play(content.Load<Song>("Music/island"));
    }

    void Update(GameTime& time) override {
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        const float seconds = Vantage::GetElapsedSeconds(time);
        boatX_ = std::clamp(boatX_ + Vantage::GetKeyAxis(Keys::Left, Keys::Right) * 0.6f * seconds, -1.0f, 1.0f);

        for (Button& button : buttons_) {
            button.SecondsLeft -= seconds;
            if (!Vantage::WasPressed(button.Key)) continue;
            button.Sound.Play(1.0f, 0.0f, boatX_);  // Volume, pitch, pan.
            button.SecondsLeft = static_cast<float>(button.Sound.getDurationProperty().getTotalSecondsProperty());
        }

        AudioListener deck;
        deck.setPositionProperty({boatX_, 0, 0});
        AudioEmitter tower;
        tower.setPositionProperty({LighthouseX, 0, -0.3f});  // The listener faces -Z, into the picture.
        bell_.Apply3D(deck, tower);

        if (Vantage::WasPressed(Keys::B)) bell_.getStateProperty() == SoundState::Playing ? bell_.Stop() : bell_.Play();
        if (Vantage::WasPressed(Keys::M)) {
            MediaPlayer::getStateProperty() == MediaState::Playing ? MediaPlayer::Pause() : MediaPlayer::Resume();
        }
        MediaPlayer::GetVisualizationData(music_);
    }

    void Draw(const GameTime& time) override {
        const Rectangle bounds = getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty();
        const Vector2 window = Vantage::RectangleF(bounds).getSize();
        const float horizon = window.Y - 170;
        const auto screenX = [&](float place) { return window.X / 2 + place * (window.X / 2 - 60); };
        getGraphicsDeviceProperty().Clear(Sky);
        batch_->Begin();
        DrawSpectrum(screenX(LighthouseX) - 80, horizon);
        Vantage::FillCircle(*batch_, {screenX(LighthouseX), horizon + 110}, 144, Sand);
        Vantage::FillRectangle(*batch_, {0, horizon, window.X, 170}, Sea);
        Vantage::FillRectangle(*batch_, {0, horizon, window.X, 14}, Shallow);
        Vantage::FillRectangle(*batch_, {0, horizon, window.X, 3}, Foam);

        const Vector2 lamp(screenX(LighthouseX), horizon - 154), boat(screenX(boatX_), horizon + 76);
        const double rings = time.getTotalGameTimeProperty().getTotalSecondsProperty() / 1.5;
        if (bell_.getStateProperty() == SoundState::Playing)
            DrawRipples(lamp, static_cast<float>(rings - std::floor(rings)), Cream);
        batch_->Draw(lighthouse_, lamp - Vector2(48, 40), Color::White);
        for (const Button& button : buttons_) {
            if (button.SecondsLeft > 0) DrawRipples(boat, 1 - std::min(button.SecondsLeft, 1.0f), Foam);
        }
        batch_->Draw(boat_, boat - Vector2(56, 28), Color::White);

        DrawButtons();
        Vantage::FillRectangle(*batch_, {0, window.Y - 32, window.X, 32}, Ink * 0.85f);
        batch_->DrawString(font_, "1 to 4: sounds    Left, Right: sail    B: bell    M: music    Esc: quit",
                           {12, window.Y - 26}, Cream);
        if (!Vantage::IsAudioAvailable()) {
            Vantage::DrawAlignedText(*batch_, font_, "No audio device", {window.X - 12, window.Y - 26}, Sand,
                                     Vantage::TextAlignment::TopRight);
        }
        batch_->End();
    }

    // The music's bands, from low notes on the left to high ones on the right.
    void DrawSpectrum(float width, float base) {
        const auto bands = music_.getFrequenciesProperty().begin() + 40;
        for (std::ptrdiff_t bar = 0; bar < 40; ++bar) {
            const float height = 220 * *std::max_element(bands + 4 * bar, bands + 4 * bar + 4);
            Vantage::FillRectangle(
                *batch_, {static_cast<float>(bar) * width / 40 + 2, base - height, width / 40 - 4, height}, Plum);
        }
    }

    void DrawRipples(Vector2 center, float progress, Color color) {
        for (const float radius : {30.0f, 48.0f, 66.0f}) {
            Vantage::DrawCircle(*batch_, center, radius + 50 * progress, color * (1 - progress), 3);
        }
    }

    void DrawButtons() {
        Vantage::RectangleF card(24, 24, 100, 92);
        for (int number = 1; const Button& button : buttons_) {
            Vantage::FillRectangle(*batch_, card, button.SecondsLeft > 0 ? Sun : Cream);
            Vantage::DrawRectangle(*batch_, card, Ink, 2);
            const Vector2 iconSize = Vantage::RectangleF(button.Icon.getBoundsProperty()).getSize();
            batch_->Draw(button.Icon, Vector2(card.X + 50, card.Y + 34) - iconSize / 2, Color::White);
            Vantage::DrawAlignedText(*batch_, font_, std::to_string(number++) + "  " + button.Name,
                                     {card.X + 50, card.Y + 64}, Ink, Vantage::TextAlignment::Top);
            card.X += 112;
        }
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    Texture2D boat_, lighthouse_;
    std::vector<Button> buttons_{{Keys::D1, "coin", "coin"},
                                 {Keys::D2, "bump", "rock"},
                                 {Keys::D3, "splash", "crab"},
                                 {Keys::D4, "win", "chest"}};
    SoundEffectInstance bell_;
    VisualizationData music_;
    float boatX_ = 0;
};

int main() { Sound().Run(); }
