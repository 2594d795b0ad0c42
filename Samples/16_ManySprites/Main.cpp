// Many sprites: one Draw call each, and an overlay that shows what they cost.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/Game.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/GraphicsDeviceManager.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "System/Random.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/Input.hpp"
#include "Vantage/Seconds.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/StatisticsOverlay.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

constexpr Color Ink(38, 43, 68), Cream(255, 248, 230);

struct Treasure {
    Vector2 Position;
    float Scale, Spin;
    std::size_t Kind;
};

class ManySpritesSample final : public Game {
public:
    ManySpritesSample() {
        getWindowProperty().setTitleProperty("16. Many sprites");
        getWindowProperty().setAllowUserResizingProperty(true);
    }

private:
    void LoadContent() override {
        batch_ = std::make_unique<SpriteBatch>(getGraphicsDeviceProperty());
        auto& content = getContentProperty();
        font_ = content.Load<SpriteFont>("Fonts/DejaVuSans");
        kinds_ = {content.Load<Texture2D>("Sprites/coin"), content.Load<Texture2D>("Sprites/gem"),
                  content.Load<Texture2D>("Sprites/heart"), content.Load<Texture2D>("Sprites/star")};
        SetCount(5000);
    }

    // Scatters treasure along the arms of a spiral, one kind to an arm.
    void SetCount(std::size_t count) {
        const auto chance = [this] { return static_cast<float>(random_.NextDouble()); };
        while (treasures_.size() < count) {
            const std::size_t kind = treasures_.size() % kinds_.size();
            const float radius = 900 * chance(), scatter = (chance() - chance()) * chance() * 0.7f;
            const float angle = static_cast<float>(kind) * MathHelper::PiOver2 + radius / 170 + scatter;
            const Vector2 position = Vector2(std::cos(angle), std::sin(angle)) * radius;
            treasures_.push_back({position, 0.2f + chance() * radius / 1000, 6 * chance() - 3, kind});
        }
        treasures_.resize(count);
    }

    void Update(GameTime& time) override {
        if (Vantage::WasPressed(Keys::Escape)) Exit();
        if (Vantage::WasPressed(Keys::Up) && treasures_.size() < 1'000'000) SetCount(treasures_.size() * 2);
        if (Vantage::WasPressed(Keys::Down) && treasures_.size() > 625) SetCount(treasures_.size() / 2);
        zoom_ *= std::pow(6.0f, Vantage::GetKeyAxis(Keys::X, Keys::Z) * Vantage::GetElapsedSeconds(time));
        zoom_ = std::clamp(zoom_, 0.25f, 4.0f);
        seconds_ = Vantage::GetTotalSeconds(time);
    }

    void Draw(const GameTime&) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        device.Clear(Ink);
        Vantage::Camera2D camera(device.getViewportProperty());
        camera.setPositionProperty(Vector2::Zero);
        camera.setRotation(0.2f * seconds_);
        camera.setZoom(zoom_);

        batch_->Begin(SpriteSortMode::Texture, nullptr, nullptr, nullptr, nullptr, nullptr, camera.getTransform());
        for (const Treasure& treasure : treasures_) {
            batch_->Draw(kinds_[treasure.Kind], treasure.Position, std::nullopt, Color::White, treasure.Spin * seconds_,
                         Vector2(16, 16), treasure.Scale, SpriteEffects::None, 0);
        }
        batch_->End();

        const Vantage::RectangleF screen = device.getViewportProperty().getBoundsProperty();
        const Vantage::RectangleF bar(0, screen.Height - 32, screen.Width, 32);
        batch_->Begin();
        Vantage::FillRectangle(*batch_, bar, Ink * 0.9f);
        batch_->DrawString(font_, "Up, Down: double or halve    Z, X: zoom    Esc: quit", {12, bar.Y + 6}, Cream);
        batch_->End();

        Vantage::DrawStatistics(device);
    }

    GraphicsDeviceManager graphics_{this};
    std::unique_ptr<SpriteBatch> batch_;
    SpriteFont font_;
    std::array<Texture2D, 4> kinds_;
    std::vector<Treasure> treasures_;
    System::Random random_;
    float zoom_ = 0.6f, seconds_ = 0;
};

int main() { ManySpritesSample().Run(); }
