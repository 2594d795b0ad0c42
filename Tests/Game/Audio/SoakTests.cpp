#include <AL/al.h>

#include "Game/Allocations.hpp"
#include "Game/GameHelpers.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"
#include "Support/Driver.hpp"

namespace SoakTests {
using namespace Microsoft::Xna::Framework::Graphics;

/// What one stage of a game loads.
struct Level {
    Level(Content::ContentManager& content, GraphicsDevice& device)
        : Batch(device),
          Target(device, 8, 8, false, SurfaceFormat::Color, DepthFormat::Depth24),
          Coin(content.Load<Texture2D>("Sprites/coin")),
          Font(content.Load<SpriteFont>("Fonts/DejaVuSans")),
          Moods(content.Load<std::shared_ptr<Effect>>("Shaders/moods")),
          Bump(content.Load<Audio::SoundEffect>("Sounds/bump")),
          Hum(Bump.CreateInstance()),
          Music(content.Load<Media::Song>("Music/island")) {}

    SpriteBatch Batch;
    RenderTarget2D Target;
    Texture2D Coin;
    SpriteFont Font;
    std::shared_ptr<Effect> Moods;
    Audio::SoundEffect Bump;
    Audio::SoundEffectInstance Hum;
    Media::Song Music;
};

struct Holdings {
    std::vector<int> GlObjects = Tests::CountGlObjects(20000);
    int Sources = CountAl(alIsSource);
    int SoundBuffers = CountAl(alIsBuffer);
    std::int64_t Blocks = Tests::BlocksInUse();
    std::int64_t Bytes = Tests::BytesInUse();

    static int CountAl(decltype(&alIsSource) exists) {
        int count = 0;
        for (ALuint name = 1; name <= 20000; ++name) count += exists(name);
        return count;
    }
};

constexpr int FramesALevel = 1000;

void Update(TestGame& game, std::optional<Level>& level) {
    const int frame = game.Updates % FramesALevel;
    if (frame == 0) {
        level.reset();
        game.getContentProperty().Unload();
        level.emplace(game.getContentProperty(), game.getGraphicsDeviceProperty());
        level->Hum.setIsLoopedProperty(true);
        level->Hum.Play();
        Media::MediaPlayer::Play(&level->Music);
    }
    if (frame == 30) level->Hum.Pause();
    if (frame == 30) Media::MediaPlayer::Stop();
    if (frame % 100 == 0) level->Bump.Play();
    if (frame % 250 == 0) {
        Prefer(game.Graphics, {16 + frame / 50, 16});
        game.Graphics.ApplyChanges();
    }
}

void Draw(GraphicsDevice& device, Level& level, int frame) {
    if (frame % 50 == 0) {
        device.SetRenderTarget(&level.Target);
        level.Batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, level.Moods.get());
        level.Batch.Draw(level.Coin, Vector2::Zero, Color::White);
        level.Batch.End();
        device.SetRenderTarget(nullptr);
    }
    device.Clear(Color::Black);
    level.Batch.Begin();
    level.Batch.Draw(level.Target, Vector2::Zero, Color::White);
    if (frame % 10 == 0) level.Batch.DrawString(level.Font, std::to_string(frame), Vector2::Zero, Color::White);
    level.Batch.End();
}

TEST_CASE("100,000 frames of loading, resizing and playing (10,000 with a sanitizer) hold no more at the end",
          "[Game][soak]") {
    // With threads, Mesa's software renderer holds as many frames as they happen to be behind.
    const Tests::ScopedVariable drawAtOnce("LP_NUM_THREADS", "0");
    TestGame game;
    std::optional<Level> level;
    Prefer(game.Graphics, {16, 16});
    game.getContentProperty().setRootDirectoryProperty(Tests::BuildPath("Samples/Content"));
    game.OnUpdate = [&](const GameTime&) { Update(game, level); };
    game.OnDraw = [&](const GameTime&) { Draw(game.getGraphicsDeviceProperty(), *level, game.Draws % FramesALevel); };

    const int frames = Tests::IsSanitized() ? 10000 : 100000;
    while (game.Updates < 5 * FramesALevel) game.Tick();
    const Holdings early;
    while (game.Updates < frames) game.Tick();
    const Holdings late;

    CHECK(game.Draws == frames);
    CHECK(early.GlObjects[0] > 0);
    CHECK(late.GlObjects == early.GlObjects);
    CHECK(early.Sources > 0);
    CHECK(late.Sources == early.Sources);
    CHECK(late.SoundBuffers == early.SoundBuffers);
    CAPTURE(early.Blocks, late.Blocks, early.Bytes, late.Bytes);
    CHECK(late.Blocks <= early.Blocks + 1);  // The one is late.GlObjects.
    // The heap keeps some freed blocks at hand. Losing the smallest block in every tenth frame would exceed this.
    CHECK(late.Bytes - early.Bytes < std::int64_t{256} * 1024);
}
}  // namespace SoakTests
