// Text: fonts straight from a TTF file, measured, turned, aligned and wrapped.
#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/TextLayout.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Sea(40, 144, 200), Foam(232, 250, 246), Sand(248, 224, 160);
constexpr Color Cream(255, 248, 230), Sun(255, 200, 64);

constexpr const char* Story =
    "Ahoy! The map says that the treasure lies forty paces north of the old lighthouse. The crabs say otherwise, "
    "and they have lived here longer.\n\nGrüß dich · Καλημέρα · Привет · ¡Olé! ★";

class TextSample final : public Game {
public:
    TextSample() {
        getWindowProperty().setTitleProperty("4. Text");
        getWindowProperty().setAllowUserResizingProperty(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        auto& content = getContentProperty();
        small_ = content.Load<SpriteFont>("Fonts/DejaVuSans");
        body_ = Vantage::Load<SpriteFont>(content, "Fonts/DejaVuSans", {.Size = 20});
        title_ = Vantage::Load<SpriteFont>(content, "Fonts/DejaVuSans", {.Size = 56});
        player_ = content.Load<Texture2D>("Sprites/player");
        palm_ = content.Load<Texture2D>("Sprites/palm");
        crab_ = content.Load<Texture2D>("Sprites/crab");
    }

    void Update(GameTime& time) override {
        const KeyboardState keys = Keyboard::GetState();
        if (keys.IsKeyDown(Keys::Escape)) Exit();
        const float step = 240 * Vantage::GetElapsedSeconds(time);
        if (keys.IsKeyDown(Keys::Left)) width_ = std::max(width_ - step, 320.0f);
        if (keys.IsKeyDown(Keys::Right)) width_ = std::min(width_ + step, 720.0f);
        if (Vantage::WasPressed(Keys::Space)) alignment_ = (alignment_ + 1) % 3;
        seconds_ = Vantage::GetTotalSeconds(time);
    }

    void Draw(const GameTime&) override {
        getGraphicsDeviceProperty().Clear(Sea);
        const Vantage::RectangleF screen = getGraphicsDeviceProperty().getViewportProperty().getBoundsProperty();
        const Vector2 speaker(screen.Width / 2, screen.Height - 112);
        batch_->Begin();
        DrawBeach(screen, speaker);
        DrawTitle(Vector2(screen.Width / 2, 76));
        DrawSpeech(speaker);
        batch_->DrawString(small_, "Width: " + std::to_string(std::lround(width_)), Vector2(16, 12), Cream);
        Vantage::FillRectangle(*batch_, {0, screen.Height - 32, screen.Width, 32}, Ink);
        Vantage::DrawAlignedText(*batch_, small_, "Left, Right: width    Space: alignment    Esc: quit",
                                 Vector2(12, screen.Height - 16), Cream, Vantage::TextAlignment::Left);
        batch_->End();
    }

    void DrawTitle(Vector2 position) {
        const std::string text = "Treasure Ahoy";
        const Vector2 middle = title_.MeasureString(text) / 2;
        const float angle = 0.05f * std::sin(2 * seconds_);
        batch_->DrawString(title_, text, position + Vector2(2, 3), Ink, angle, middle, 1, SpriteEffects::None, 0);
        batch_->DrawString(title_, text, position, Sun, angle, middle, 1, SpriteEffects::None, 0);
    }

    void DrawSpeech(Vector2 speaker) {
        using enum Vantage::TextAlignment;
        constexpr Vantage::TextAlignment Alignments[] = {TopLeft, Top, TopRight};

        const float height = body_.MeasureString(Vantage::WrapText(body_, Story, width_)).Y;
        const Vantage::RectangleF box(speaker.X - width_ / 2, speaker.Y - 44 - height, width_, height);
        Vantage::RectangleF bubble = box;
        bubble.Inflate(20, 20);
        Vantage::FillRectangle(*batch_, bubble, Cream);
        Vantage::FillPolygon(*batch_, {speaker + Vector2(-16, -24), speaker + Vector2(16, -24), speaker}, Cream);
        Vantage::DrawWrappedText(*batch_, body_, Story, box, Ink, Alignments[alignment_]);
    }

    void DrawBeach(const Vantage::RectangleF& screen, Vector2 speaker) {
        Vantage::FillRectangle(*batch_, {0, speaker.Y + 24, screen.Width, 6}, Foam);
        Vantage::FillRectangle(*batch_, {0, speaker.Y + 30, screen.Width, screen.Height}, Sand);
        batch_->Draw(palm_, speaker + Vector2(-385, -36), Color::White);
        batch_->Draw(palm_, speaker + Vector2(290, -22), Color::White);
        batch_->Draw(crab_, speaker + Vector2(130, 30), Color::White);
        batch_->Draw(player_, speaker + Vector2(-24, 4), Color::White);
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont small_, body_, title_;
    Texture2D player_, palm_, crab_;
    float width_ = 560, seconds_ = 0;
    int alignment_ = 0;
};

int main() { TextSample().Run(); }
