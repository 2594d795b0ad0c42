#include "Game/Allocations.hpp"
#include "Game/GameHelpers.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/Input/GamePad.hpp"
#include "Microsoft/Xna/Framework/Input/Keyboard.hpp"
#include "Microsoft/Xna/Framework/Input/Mouse.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchPanel.hpp"
#include "Vantage/AnimationPlayer.hpp"
#include "Vantage/FrameStatistics.hpp"
#include "Vantage/Shapes.hpp"
#include "Vantage/StatisticsOverlay.hpp"
#include "Vantage/TextLayout.hpp"
#include "Vantage/TileMap.hpp"
#include "Vantage/VirtualScreen.hpp"

namespace SteadyFrameTests {
using namespace Microsoft::Xna::Framework::Graphics;
using namespace Microsoft::Xna::Framework::Input;

/// Does a little of everything, and the same again after each lap of frames.
class BusyGame : public Game {
public:
    static constexpr int Lap = 30;

    BusyGame() {
        Prefer(graphics_, {160, 120});
        getContentProperty().setRootDirectoryProperty(Tests::BuildPath("Samples/Content"));
        getComponentsProperty().Add(&component_);
    }

    int FramesWithInput = 0;

private:
    void LoadContent() override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        Content::ContentManager& content = getContentProperty();
        batch_.emplace(device);
        screen_.emplace(device, 160, 120);
        basic_.emplace(device);
        textures_ = {content.Load<Texture2D>("Sprites/coin"), content.Load<Texture2D>("Sprites/gem")};
        font_ = content.Load<SpriteFont>("Fonts/DejaVuSans");
        map_ = content.Load<Vantage::TileMap>("Maps/archipelago");
        atlas_ = content.Load<Vantage::Atlas>("Sprites/explorer");
        player_.emplace(atlas_);
        effect_ = content.Load<std::shared_ptr<Effect>>("Shaders/moods");
        target_ = RenderTarget2D(device, 32, 32, true, SurfaceFormat::Color, DepthFormat::Depth24);
        target_.ContentLost += Handler([] {});
    }

    void Update(GameTime& time) override {
        const auto seconds = static_cast<float>(time.getElapsedGameTimeProperty().getTotalSecondsProperty());
        FramesWithInput += Keyboard::GetState().IsKeyDown(Keys::Space) && Mouse::GetState().getXProperty() > 0;
        if (GamePad::GetState(PlayerIndex::One).IsButtonDown(Buttons::Back)) Exit();
        if (Touch::TouchPanel::GetState().getCountProperty() > 0) Exit();

        phase_ = static_cast<float>(frame_++ % Lap);
        if (phase_ == 0) camera_.CutTo({600, 600});
        if (phase_ == 0) camera_.Shake(4, 0.2F);
        camera_.Follow(Vector2(600 + 30 * phase_), seconds);
        camera_.Update(seconds);
        map_.Update(seconds);
        player_->Update(seconds);
        Game::Update(time);
    }

    void Draw(const GameTime& time) override {
        GraphicsDevice& device = getGraphicsDeviceProperty();
        device.SetRenderTargets({target_});
        DrawTriangle(device);

        screen_->Begin();
        device.Clear(Color::Black);
        map_.Draw(*batch_, camera_);
        using enum SpriteSortMode;
        for (const SpriteSortMode mode : {Deferred, Immediate, Texture, BackToFront, FrontToBack}) DrawSprites(mode);
        DrawTextAndShapes();
        effect_->getParametersProperty()["Seconds"]->SetValue(phase_);
        batch_->Begin(Deferred, nullptr, nullptr, nullptr, nullptr, effect_.get());
        batch_->Draw(target_, Vector2::Zero, Color::White);
        batch_->End();
        screen_->End();
        Vantage::DrawStatistics(device);
        Game::Draw(time);
    }

    void DrawTriangle(GraphicsDevice& device) {
        const VertexPositionNormalTexture corners[3] = {};
        basic_->EnableDefaultLighting();
        basic_->World = Matrix::CreateRotationZ(phase_);
        basic_->getCurrentTechniqueProperty()->getPassesProperty()[0].Apply();
        device.DrawUserPrimitives(PrimitiveType::TriangleList, corners, 0, 1);
    }

    void DrawSprites(SpriteSortMode mode) {
        batch_->Begin(mode, nullptr, nullptr, nullptr, nullptr, nullptr, camera_.getTransform());
        for (std::size_t index = 0; index < (mode == SpriteSortMode::Immediate ? 10U : 600U); ++index) {
            const auto number = static_cast<float>(index);
            batch_->Draw(textures_[index / 50 % 2], camera_.getPositionProperty() + Vector2(number / 5 - 20),
                         std::nullopt, Color::White, number, {}, 0.05F, SpriteEffects::None,
                         std::abs(std::sin(number)));
        }
        batch_->End();
    }

    void DrawTextAndShapes() {
        batch_->Begin();
        batch_->DrawString(font_, "A string too long to be held in place", {phase_, 0}, Color::White);
        Vantage::DrawWrappedText(*batch_, font_, "Another, on several lines of a box", {0, 20, 90, 90}, Color::White);
        Vantage::FillPolygon(*batch_, {{0, 0}, {60, phase_}, {0, 40}, {15, 20}, {70, 5}}, Color::White);
        Vantage::DrawPolyline(*batch_, {{0, 0}, {60, 60}, {60, 0}, {phase_, 60}}, Color::White * 0.5F, 3);
        Vantage::DrawCircle(*batch_, {50, 50}, 10 + phase_, Color::White);
        atlas_.Draw(*batch_, player_->getFrame(), {80, 60});
        batch_->End();
    }

    Vantage::Platform::FakeClock clock_;
    GraphicsDeviceManager graphics_{this};
    DrawableGameComponent component_{*this};
    Vantage::Camera2D camera_{160, 120};
    std::optional<SpriteBatch> batch_;
    std::optional<Vantage::VirtualScreen> screen_;
    std::optional<BasicEffect> basic_;
    std::optional<Vantage::AnimationPlayer> player_;
    std::array<Texture2D, 2> textures_;
    SpriteFont font_;
    Vantage::TileMap map_;
    Vantage::Atlas atlas_;
    std::shared_ptr<Effect> effect_;
    RenderTarget2D target_;
    int frame_ = 0;
    float phase_ = 0;
};

void PushInput(int frame) {
    SDL_Event key{};
    key.key.type = frame % 2 == 0 ? SDL_KEYDOWN : SDL_KEYUP;
    key.key.state = frame % 2 == 0 ? SDL_PRESSED : SDL_RELEASED;
    key.key.keysym = {SDL_SCANCODE_SPACE, SDLK_SPACE, 0, 0};
    SDL_PushEvent(&key);
    SDL_Event motion{};
    motion.motion.type = SDL_MOUSEMOTION;
    motion.motion.x = 1 + frame;
    SDL_PushEvent(&motion);
}

TEST_CASE("A steady frame of a whole game allocates nothing", "[Game]") {
    BusyGame game;
    const auto allocationsInALap = [&] {
        const std::int64_t before = Tests::AllocationsSoFar();
        for (int frame = 0; frame < BusyGame::Lap; ++frame) {
            PushInput(frame);
            game.Tick();
        }
        return Tests::AllocationsSoFar() - before;
    };
    CHECK(allocationsInALap() > 0);
    allocationsInALap();
    game.FramesWithInput = 0;
    CHECK(allocationsInALap() == 0);
    CHECK(game.FramesWithInput == BusyGame::Lap / 2);
    CHECK(Vantage::GetStatistics(game.getGraphicsDeviceProperty()).Sprites > 2400);
}
}  // namespace SteadyFrameTests
