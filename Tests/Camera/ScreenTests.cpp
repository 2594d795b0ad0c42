#include "Camera/CameraHelpers.hpp"
#include "Vantage/EdgeMarker.hpp"
#include "Vantage/Minimap.hpp"
#include "Vantage/ScreenLayout.hpp"
#include "Vantage/SplitScreen.hpp"

using Vantage::ScreenFit;
using Vantage::ScreenLayout;

TEST_CASE("A letterbox maps the mouse and tells the bars apart", "[Screens]") {
    const ScreenLayout layout({320, 180}, {1280, 800});
    CHECK(layout.getPictureArea() == Rectangle(0, 40, 1280, 720));
    CHECK(layout.ToVirtual({640, 400}) == Vector2(160, 90));
    CHECK(layout.ToSurface({160, 90}) == Vector2(640, 400));
    CHECK(layout.Contains({640, 40}));
    CHECK_FALSE(layout.Contains({640, 10}));
    CHECK_FALSE(layout.Contains({640, 760}));
    CHECK_THROWS_AS(ScreenLayout({0, 180}, {1280, 800}), std::invalid_argument);
    CHECK_THROWS_AS(ScreenLayout({320, 180}, {1280, 1 << 30}), std::invalid_argument);
}

TEST_CASE("Each fit places the picture in its own way", "[Screens]") {
    const auto check = [](ScreenFit fit, Point surface, Rectangle picture, Point size) {
        const ScreenLayout layout({320, 180}, surface, fit);
        CHECK(layout.getPictureArea() == picture);
        CHECK(layout.getViewport().getBoundsProperty() == Rectangle(0, 0, size.X, size.Y));
    };
    check(ScreenFit::WholeNumber, {2560, 1369}, {160, 54, 2240, 1260}, {320, 180});
    check(ScreenFit::WholeNumber, {160, 160}, {0, 35, 160, 90}, {320, 180});
    check(ScreenFit::Fill, {900, 900}, {-350, 0, 1600, 900}, {320, 180});
    check(ScreenFit::Expand, {1280, 800}, {0, 0, 1280, 800}, {320, 200});
    check(ScreenFit::Expand, {2000, 180}, {360, 0, 1280, 180}, {1280, 180});
    check(ScreenFit::WholeNumberExpand, {1000, 700}, {-1, -1, 1002, 702}, {334, 234});
    check(ScreenFit::Stretch, {900, 900}, {0, 0, 900, 900}, {320, 180});
    check(ScreenFit::Letterbox, {1, 1}, {0, 0, 1, 1}, {320, 180});
    CHECK(ScreenLayout({320, 180}, {2560, 1369}, ScreenFit::WholeNumber).getScale() == Vector2(7, 7));
}

TEST_CASE("A magnified camera shows what the virtual one does, under every fit", "[Screens]") {
    const auto fit = static_cast<ScreenFit>(GENERATE(range(0, 6)));
    const ScreenLayout layout({320, 180}, GENERATE(Point(1001, 700), Point(1400, 601)), fit);
    const int cells = GENERATE(1, 2);
    Camera2D camera = CameraAt({50, 60}, 1.5f, 20, Vantage::SplitViewport(layout.getViewport(), {cells, 1}, cells - 1));
    camera.Shake(6, 1);
    camera.Update(Step);
    const Camera2D magnified = layout.Magnify(camera);
    const Rectangle shown = layout.getSurfaceViewport().getBoundsProperty();
    CHECK(shown.Contains(magnified.getViewport().getBoundsProperty()));

    const Vector2 onVirtual = camera.WorldToScreen(Vector2(70, 40)), onSurface = layout.ToSurface(onVirtual);
    CHECK(magnified.WorldToScreen(Vector2(70, 40)) == Near(onSurface, cells == 1 ? 0.01f : 0.5f));
    CHECK(Vector2::Transform(onVirtual, layout.getTransform()) + RectangleF(shown).getTopLeft() == Near(onSurface));
}

TEST_CASE("Split viewports cover the window with no gap or overlap", "[Screens]") {
    const auto cell = [](Point grid, int index, int gap = 0) {
        return Vantage::SplitViewport({0, 0, 801, 600}, grid, index, gap).getBoundsProperty();
    };
    CHECK(cell({2, 1}, 0) == Rectangle(0, 0, 400, 600));
    CHECK(cell({2, 1}, 1) == Rectangle(400, 0, 401, 600));
    CHECK(cell({2, 2}, 2, 4) == Rectangle(0, 302, 398, 298));
    CHECK(cell({2, 2}, 1, 4) == Rectangle(402, 0, 399, 298));
    CHECK(cell({2, 1}, 1, 5000) == Rectangle(800, 0, 1, 600));
    CHECK_THROWS_WITH(cell({2, 1}, 2), ContainsSubstring("no cell 2"));
    CHECK_THROWS_AS(cell({0, 1}, 0), std::invalid_argument);
}

TEST_CASE("A minimap shows the world, a camera's footprint and the point under a click", "[Screens]") {
    const Vantage::Minimap map({0, 0, 4000, 2000}, {590, 10, 200, 200});
    CHECK(map.getCamera().getViewport().getBoundsProperty() == Rectangle(590, 60, 200, 100));
    CHECK(map.Pick({690, 110}).value() == Near(2000, 1000));
    CHECK_FALSE(map.Pick({690, 20}));
    const std::array<Vector2, 4> footprint = map.Footprint(CameraAt({2000, 1000}, 1, 90));
    CHECK(footprint[0] == Near(115, 30));
    CHECK(footprint[2] == Near(85, 70));
}

TEST_CASE("An edge marker points at what is out of view", "[Screens]") {
    const Camera2D camera = CameraAt({0, 0}, 2, 90, {400, 0, 400, 600});
    CHECK_FALSE(FindEdgeMarker(camera, {149, 0}));
    const Vantage::EdgeMarker above = FindEdgeMarker(camera, {151, 0}, 20).value();
    CHECK(above.Position == Near(200, 20));
    CHECK(above.Rotation == Approx(-MathHelper::PiOver2));
    const Vantage::EdgeMarker aslant = FindEdgeMarker(camera, {-900, 900}, 20).value();
    CHECK(aslant.Position == Near(380, 480));
    CHECK(aslant.Rotation == Approx(MathHelper::PiOver4));
    CHECK(FindEdgeMarker(camera, {151, 0}, 9999).value().Position == Near(200, 299));
}

TEST_CASE("A cropped picture shakes against its bounds as the whole one does", "[Screens]") {
    const ScreenLayout layout({320, 180}, {800, 800}, ScreenFit::Fill);
    Camera2D camera(GENERATE(Viewport(0, 0, 320, 180), Viewport(0, 0, 160, 180)));
    camera.setBounds(RectangleF(0, 0, GENERATE(100.0f, 2000.0f), 2000));
    camera.Shake(12, 1);
    ForOneSecond(60, [&](float seconds) {
        camera.Update(seconds);
        const Vector2 mouse(300, 400);
        REQUIRE(layout.Magnify(camera).ScreenToWorld(mouse) == Near(camera.ScreenToWorld(layout.ToVirtual(mouse))));
    });
}

TEST_CASE("Pixel art does not wobble under any fit, however many draws a step has", "[Screens]") {
    const ScreenLayout layout(
        {320, 180}, GENERATE(Point(960, 540), Point(1001, 701)),
        GENERATE(ScreenFit::WholeNumber, ScreenFit::Letterbox, ScreenFit::Fill, ScreenFit::Expand));
    const int draws = GENERATE(1, 3);
    const float speed = GENERATE(11.1f, 47.3f, 190.7f);
    Camera2D camera(layout.getViewport());
    camera.setPixelSnap(true);
    camera.setBounds(RectangleF(0, -720, 9000, 896));
    Vector2 hero(400, 0);
    float lastOnScreen = -Infinity, lastScroll = Infinity;
    for (int step = 0; step < 200; ++step) {
        camera.BeginStep();
        const Vector2 before = std::exchange(hero, hero + Vector2(speed * Step, 0));
        camera.Follow(hero, Step, {.Rate = 4, .LagStep = 1 / layout.getScale().X});
        for (int draw = 1; draw <= draws; ++draw) {
            CAPTURE(layout.getPictureArea(), draws, speed, step, draw);
            const float blend = static_cast<float>(draw) / static_cast<float>(draws);
            const Camera2D view = layout.Magnify(camera.Interpolated(blend));
            const float onScreen = std::round(view.WorldToViewport(view.Snap(Vector2::Lerp(before, hero, blend))).X);
            if (step == 0) continue;  // The camera cuts to its first target.
            REQUIRE(onScreen >= std::exchange(lastOnScreen, onScreen));
            REQUIRE(view.getTransform().M41 <= std::exchange(lastScroll, view.getTransform().M41));
        }
    }
}

TEST_CASE("An edge marker points at what is too far away to count in pixels", "[Screens]") {
    CHECK(Vantage::FindEdgeMarker(CameraAt({0, 0}, 4), {3e38f, 0}, 20).value().Position == Near(780, 300));
}
