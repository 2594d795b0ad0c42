#include <cmath>

#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "Support/Catch.hpp"
#include "Support/RandomCamera.hpp"
#include "Support/TestDevice.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "Vantage/Backdrop.hpp"
#include "Vantage/SplitScreen.hpp"
#include "Vantage/ViewportScope.hpp"
#include "Vantage/VirtualScreen.hpp"

namespace CameraPixelTests {
using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using Vantage::Camera2D;

/// A device, and the means to draw coloured boxes on it through a camera.
struct Stage {
    Stage(int width, int height) : Device(width, height) { Device.Clear(Color::Black); }

    void Through(const Camera2D& camera, auto draw) {
        const Vantage::ViewportScope scope(Device, camera.getViewport());
        Batch.Begin(SpriteSortMode::Deferred, nullptr, &SamplerState::PointClamp, nullptr, nullptr, nullptr,
                    camera.getTransform());
        draw();
        Batch.End();
    }
    void Box(Vector2 corner, Vector2 size, Color color) {
        Batch.Draw(White, corner, std::nullopt, color, 0, Vector2::Zero, size, SpriteEffects::None, 0);
    }
    /// Draws tiles whose colours tell their column and row.
    void Tiles(const Rectangle& tiles, int size) {
        for (int row = tiles.Y; row < tiles.getBottomProperty(); ++row) {
            for (int column = tiles.X; column < tiles.getRightProperty(); ++column) {
                Batch.Draw(White, Rectangle(column * size, row * size, size, size), ColorOf(Point(column, row)));
            }
        }
    }
    static Color ColorOf(std::optional<Point> tile) {
        return tile ? Color(tile->X % 256, tile->Y % 256, 255) : Color::Black;
    }

    Tests::TestDevice Device;
    SpriteBatch Batch{Device};
    Texture2D White = Device.Solid(Color::White);
};

/// The smallest rectangle around every pixel of a colour.
Rectangle Find(const Tests::Pixels& pixels, Color color) {
    std::optional<Rectangle> found;
    for (int at = 0; at < pixels.Width * pixels.Height; ++at) {
        if (pixels.Colors[static_cast<std::size_t>(at)] != color) continue;
        const Rectangle pixel(at % pixels.Width, at / pixels.Width, 1, 1);
        found = Rectangle::Union(found.value_or(pixel), pixel);
    }
    return found.value_or(Rectangle::Empty);
}

TEST_CASE("After any sequence of operations the pixel picked is the pixel drawn", "[CameraPixels]") {
    constexpr int tile = 24;
    const Vector2 size(tile, tile);
    const Point grid(120, 120);
    Stage stage(150, 120);
    Tests::RandomCamera random(1, {150, 120});
    Camera2D camera(150, 120);
    int onTiles = 0;
    for (int frame = 0; frame < 150; ++frame) {
        for (int change = 0; change < 5; ++change) random.Change(camera);
        const Camera2D layer = frame % 4 == 0 ? camera.WithParallax({0.5f, 0.8f}) : camera;
        stage.Device.Clear(Color::Black);
        stage.Through(layer, [&] { stage.Tiles(layer.VisibleTiles(size, grid), tile); });
        const Tests::Pixels pixels = stage.Device.Read();

        for (int sample = 0; sample < 200; ++sample) {
            const Vector2 pixel(std::floor(random.Between(0, 149.9f)), std::floor(random.Between(0, 119.9f)));
            const auto pick = [&](float x, float y) { return layer.PickTile(pixel + Vector2(x, y), size, grid); };
            const std::optional<Point> picked = pick(0.5f, 0.5f);
            // A rasteriser places an edge only to a sixteenth of a pixel.
            const bool onEdge = pick(0.43f, 0.43f) != picked || pick(0.57f, 0.43f) != picked ||
                                pick(0.43f, 0.57f) != picked || pick(0.57f, 0.57f) != picked;
            if (onEdge) continue;
            CAPTURE(frame, pixel);
            REQUIRE(pixels.At(static_cast<int>(pixel.X), static_cast<int>(pixel.Y)) == Stage::ColorOf(picked));
            onTiles += picked ? 1 : 0;
        }
    }
    CHECK(onTiles > 3000);
}

TEST_CASE("A frame drawn with culling equals the frame drawn without", "[CameraPixels]") {
    Stage stage(200, 150);
    Camera2D camera(Viewport(GENERATE(0, 70), 20, 120, 100));
    camera.setPositionProperty({160, 160});
    camera.setZoom(2);
    camera.setRotation(MathHelper::PiOver4);
    camera.AddTrauma(1);
    camera.Update(0.01f);
    const Rectangle visible = camera.VisibleTiles({8, 8}, {40, 40});
    CHECK(visible.Width * visible.Height < 150);
    stage.Through(camera, [&] { stage.Tiles(visible, 8); });
    const Tests::Pixels culled = stage.Device.Read();
    stage.Through(camera, [&] { stage.Tiles({0, 0, 40, 40}, 8); });
    CHECK(culled.CountOff(stage.Device.Read()) == 0);
    CHECK(culled.Count(Color::Black) == 200 * 150 - 120 * 100);
}

TEST_CASE("With snapping, still sprites keep their distance and a followed one keeps its pixels", "[CameraPixels]") {
    const int width = GENERATE(400, 401);
    Stage stage(width, 100);
    Camera2D camera(width, 100);
    camera.setZoom(3);
    camera.setPixelSnap(true);
    const Texture2D hero = stage.Device.Solid(Color::Blue, 31, 31);
    std::optional<Rectangle> home;
    std::optional<int> distance;
    for (int frame = 0; frame < 30; ++frame) {
        const Vector2 position = Vector2(-20, 0) + Vector2(0.1f, 0.07f) * static_cast<float>(frame);
        camera.Follow(position, 1.0f / 60, {.Rate = Vantage::FollowSettings::Rigid});
        stage.Device.Clear(Color::Black);
        stage.Through(camera, [&] {
            stage.Box({10, 0}, {4, 4}, Color::Red);
            stage.Box({20.5f, 0}, {4, 4}, Color::Lime);
            stage.Batch.Draw(hero, camera.Snap(position), std::nullopt, Color::White, 0, {15, 15}, 1.0f,
                             SpriteEffects::None, 0);
        });
        const Tests::Pixels pixels = stage.Device.Read();
        const Rectangle heroAt = Find(pixels, Color::Blue);
        const int apart = Find(pixels, Color::Lime).X - Find(pixels, Color::Red).X;
        REQUIRE(heroAt.Width == 93);
        REQUIRE(heroAt == home.value_or(heroAt));
        REQUIRE(apart == distance.value_or(apart));
        home = heroAt;
        distance = apart;
    }
}

TEST_CASE("Far from the origin tiles leave no seams and a pan never steps back", "[CameraPixels]") {
    Stage stage(96, 64);
    Camera2D camera(96, 64);
    camera.setZoom(GENERATE(1.0f, 1.075f, 3.3f));
    camera.setPixelSnap(GENERATE(false, true));
    camera.setPositionProperty({320000, 320000});
    int last = 48;
    for (int frame = 0; frame < 64; ++frame) {
        camera.Pan(Vector2(camera.getZoom() / 16));
        stage.Device.Clear(Color::Red);
        stage.Through(camera, [&] { stage.Tiles(camera.VisibleTiles({16, 16}, {30000, 30000}), 16); });
        const Tests::Pixels pixels = stage.Device.Read();
        const int edge = Find(pixels, Stage::ColorOf(Point(20000, 20000))).X;
        REQUIRE(pixels.Count(Color::Red) == 0);
        REQUIRE(edge <= last);
        last = edge;
    }
    CHECK(last == Approx(48 - 4 * camera.getZoom()).margin(1));
}

TEST_CASE("Each half of a split screen centres its own camera", "[CameraPixels]") {
    Stage stage(801, 60);
    const Viewport whole = stage.Device.getViewportProperty();
    for (const int player : {0, 1}) {
        Camera2D camera(Vantage::SplitViewport(whole, {2, 1}, player));
        const Vector2 at(static_cast<float>(player) * 5000, 70);
        camera.setPositionProperty(at);
        stage.Through(camera, [&] {
            stage.Box(at - Vector2(900), Vector2(1800), player == 0 ? Color::Red : Color::Blue);
            stage.Box(at - Vector2(2.25f), Vector2(4.5f), player == 0 ? Color::Yellow : Color::Cyan);
        });
    }
    const Tests::Pixels pixels = stage.Device.Read();
    CHECK(Find(pixels, Color::Red) == Rectangle(0, 0, 400, 60));
    CHECK(Find(pixels, Color::Blue) == Rectangle(400, 0, 401, 60));
    CHECK(Find(pixels, Color::Yellow) == Rectangle(198, 28, 4, 4));
    CHECK(Find(pixels, Color::Cyan) == Rectangle(598, 28, 5, 4));
    CHECK(stage.Device.getViewportProperty().getBoundsProperty() == whole.getBoundsProperty());
}

TEST_CASE("A virtual screen letterboxes at once, after a resize and after another render target", "[VirtualScreen]") {
    Stage stage(1280, 800);
    Vantage::VirtualScreen screen(stage.Device, 320, 180);
    const RenderTarget2D other(stage.Device, 16, 16);
    const auto draw = [&] {
        screen.Begin();
        stage.Device.Clear(Color::Blue);
        stage.Device.SetRenderTarget(&other);
        screen.Begin();
        stage.Through(Camera2D::Identity(screen.getViewport()), [&] { stage.Box({160, 90}, {1, 1}, Color::Red); });
        screen.End(Color::Gray);
        return stage.Device.Read();
    };
    CHECK(screen.ToVirtual({640, 400}) == Vector2(160, 90));
    CHECK_FALSE(screen.Contains({640, 10}));
    Tests::Pixels pixels = draw();
    CHECK(Find(pixels, Color::Blue) == Rectangle(0, 40, 1280, 720));
    CHECK(Find(pixels, Color::Red) == Rectangle(640, 400, 4, 4));
    CHECK(pixels.At(640, 10) == Color::Gray);

    PresentationParameters smaller = stage.Device.getPresentationParametersProperty();
    smaller.setBackBufferWidthProperty(700);
    smaller.setBackBufferHeightProperty(360);
    stage.Device.Reset(smaller);
    CHECK(screen.ToVirtual({350, 180}) == Vector2(160, 90));
    CHECK(Find(draw(), Color::Blue) == Rectangle(30, 0, 640, 360));
    screen.setFit(Vantage::ScreenFit::Expand);
    pixels = draw();
    CHECK(pixels.Count(Color::Gray) == 0);
    CHECK(Find(pixels, Color::Red) == Rectangle(320, 180, 2, 2));
}

TEST_CASE("Picking is right through a virtual screen with every fit, drawn small or magnified", "[VirtualScreen]") {
    Stage stage(301, 250);
    Vantage::VirtualScreen screen(stage.Device, 80, 45, static_cast<Vantage::ScreenFit>(GENERATE(range(0, 6))));
    Camera2D camera(screen.getViewport());
    camera.setPositionProperty({205, 205});
    camera.setRotation(0.4f);
    const auto draw = [&](const Camera2D& view) { stage.Through(view, [&] { stage.Tiles({0, 0, 40, 40}, 10); }); };
    if (GENERATE(false, true)) {
        draw(screen.getLayout().Magnify(camera));
    } else {
        screen.Begin();
        draw(camera);
        screen.End();
    }
    const Tests::Pixels pixels = stage.Device.Read();
    for (const Vector2 world : {Vector2(205, 205), Vector2(215, 195), Vector2(195, 215)}) {
        const Vector2 mouse = screen.getLayout().ToSurface(camera.WorldToScreen(world));
        CHECK(pixels.At(static_cast<int>(mouse.X), static_cast<int>(mouse.Y)) ==
              Stage::ColorOf(camera.PickTile(screen.ToVirtual(mouse), {10, 10}, {40, 40})));
    }
    CHECK((pixels.At(150, 2) != Color::Black) == screen.Contains({150, 2}));
}

TEST_CASE("Magnified pixel art scrolls a screen pixel at a time and keeps its shape", "[VirtualScreen]") {
    Stage stage(170, 100);
    const Vantage::VirtualScreen screen(stage.Device, 40, 24, Vantage::ScreenFit::WholeNumber);
    Camera2D camera(screen.getViewport());
    camera.setPixelSnap(true);
    for (int frame = 0; frame < 12; ++frame) {
        camera.setPositionProperty({static_cast<float>(frame) * 0.25f + 0.03f, 0});
        stage.Device.Clear(Color::Black);
        stage.Through(screen.getLayout().Magnify(camera), [&] { stage.Box({0, 0}, {1, 1}, Color::Red); });
        REQUIRE(Find(stage.Device.Read(), Color::Red) == Rectangle(85 - frame, 50, 4, 4));
    }
}

TEST_CASE("A misused virtual screen says what is wrong", "[VirtualScreen]") {
    std::optional<Tests::TestDevice> device(std::in_place);
    CHECK_THROWS_AS(Vantage::VirtualScreen(*device, 0, 180), std::invalid_argument);
    Vantage::VirtualScreen screen(*device, 320, 180);
    CHECK_THROWS_AS(screen.End(), System::InvalidOperationException);
    device.reset();
    CHECK_THROWS_AS(screen.Begin(), System::ObjectDisposedException);
}

TEST_CASE("A backdrop covers the view, scrolls by its factor and repeats only where asked", "[Backdrop]") {
    Stage stage(120, 80);
    Texture2D stripes(stage.Device, 200, 10);
    std::vector<Color> texels(2000, Color::Blue);
    for (std::size_t row = 0; row < 10; ++row) texels[row * 200] = Color::Red;
    stripes.SetData(texels.data(), 2000);
    Camera2D camera(120, 80);
    const auto draw = [&](Vantage::Repeat repeat) {
        const Camera2D layer = camera.WithParallax({0.5f, 0.5f});
        stage.Device.Clear(Color::Black);
        stage.Through(layer, [&] { DrawBackdrop(stage.Batch, layer, stripes, {0, 5}, repeat); });
        return stage.Device.Read();
    };
    camera.setPositionProperty({-4000 + 100, 0});
    CHECK(Find(draw(Vantage::Repeat::X), Color::Red) == Rectangle(10, 45, 1, 10));
    CHECK(Find(draw(Vantage::Repeat::X), Color::Blue) == Rectangle(0, 45, 120, 10));
    CHECK(draw(Vantage::Repeat::Y).Count(Color::Black) == 120 * 80);
    camera.setRotation(0.6f);
    camera.setZoom(0.3f);
    CHECK(draw(Vantage::Repeat::Both).Count(Color::Black) == 0);
    camera.Frame({0, 0, 1e9f, 1e9f});
    CHECK_THROWS_WITH(draw(Vantage::Repeat::Both), ContainsSubstring("larger texture"));
}
}  // namespace CameraPixelTests
