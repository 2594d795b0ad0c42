#include <functional>
#include <type_traits>
#include <vector>

#include "Camera/CameraHelpers.hpp"

TEST_CASE("The transform is a translation, a turn, a zoom and a move to the middle", "[Camera2D]") {
    Camera2D camera = CameraAt({120, -45}, 1.5f, 30, {400, 20, 400, 600});
    camera.setScale({2, 0.5f});
    const Matrix expected = Matrix::CreateTranslation(-120, 45, 0) * Matrix::CreateRotationZ(-camera.getRotation()) *
                            Matrix::CreateScale(3, 0.75f, 1) * Matrix::CreateTranslation(200, 300, 0);
    for (const Vector3 point : {Vector3::Zero, Vector3(100, 0, 0), Vector3(0, 100, 0.5f)}) {
        CHECK(Vector3::Transform(point, camera.getTransform()) == Near(Vector3::Transform(point, expected), 0.001f));
    }
    CHECK(Camera2D::Identity({10, 20, 401, 300}).getTransform() == Matrix::getIdentityProperty());
    CHECK(Camera2D().WorldToScreen(Vector2::Zero) == Vector2(400, 240));
    STATIC_REQUIRE(std::is_trivially_copyable_v<Camera2D>);
}

TEST_CASE("Points, moves and lengths go between world and screen", "[Camera2D]") {
    const Viewport window(0, 0, 1000, 700);
    const Camera2D turned = CameraAt({1280, 1280}, 2, 90, window);
    CHECK(turned.WorldToScreen(Vector2(1344, 1280)) == Vector2(500, 222));
    CHECK(turned.ScreenToWorld(Vector2(500, 222)) == Vector2(1344, 1280));
    CHECK(turned.ScreenToWorldDirection({100, 0}) == Vector2(0, 50));
    CHECK(turned.WorldToScreenLength(14) == 28);
    CHECK(turned.WorldToScreen(RectangleF(1280, 1280, 64, 10)) == RectangleF(500, 222, 20, 128));
    CHECK(turned.ScreenToWorld(RectangleF(500, 222, 20, 128)) == RectangleF(1280, 1280, 64, 10));
    CHECK(CameraAt({200, 100}, 2, 0, window).WorldToScreen(Vector2(300, 100)) == Vector2(700, 350));
    CHECK(CameraAt({200, 100}, 2, 90, window).ScreenToWorld(Vector2(500, 250)) == Vector2(250, 100));
}

TEST_CASE("An offset viewport moves screen points but not the matrix", "[Camera2D]") {
    const Camera2D camera = CameraAt({1280, 1280}, 2, 90, {400, 0, 400, 600});
    CHECK(camera.WorldToScreen(Vector2(1344, 1280)) == Near(600, 172));
    CHECK(camera.ScreenToWorld(Vector2(600, 172)) == Near(1344, 1280));
    CHECK(camera.WorldToViewport({1344, 1280}) == Near(200, 172));
    CHECK(Vector2::Transform({1344, 1280}, camera.getTransform()) == Near(200, 172));
    CHECK(camera.PickTile({600, 172}, {64, 64}, {40, 40}) == Point(21, 20));
    CHECK_FALSE(camera.PickTile({399, 172}, {64, 64}, {40, 40}));
    CHECK_FALSE(camera.PickTile({800, 172}, {64, 64}, {40, 40}));
}

TEST_CASE("A point just outside the grid picks no tile", "[Camera2D]") {
    const Camera2D camera = CameraAt({0, 0}, 2);
    CHECK(camera.PickTile({400, 300}, {64, 64}, {2, 2}) == Point(0, 0));
    CHECK_FALSE(camera.PickTile({399, 300}, {64, 64}, {2, 2}));  // World x is -0.5.
    CHECK(camera.PickTile({655, 300}, {64, 64}, {2, 2}) == Point(1, 0));
    CHECK_FALSE(camera.PickTile({656, 300}, {64, 64}, {2, 2}));
    CHECK_FALSE(camera.PickTile({NaN, 300}, {64, 64}, {2, 2}));
}

TEST_CASE("VisibleTiles counts the tiles in the box around the view", "[Camera2D]") {
    const auto count = [](float zoom, float degrees) {
        const Rectangle tiles =
            CameraAt({1280, 1280}, zoom, degrees, {0, 0, 1000, 700}).VisibleTiles({64, 64}, {40, 40});
        return tiles.Width * tiles.Height;
    };
    CHECK(count(1, 0) == 192);
    CHECK(count(1, 45) == 400);
    CHECK(count(1.5f, 30) == 168);
    CHECK(count(0.1f, 0) == 1600);
    CHECK(CameraAt({400, 300}).VisibleTiles({50, 50}, {99, 99}) == Rectangle(0, 0, 16, 12));
    CHECK(CameraAt({-401, 300}).VisibleTiles({50, 50}, {99, 99}) == Rectangle::Empty);
    CHECK(CameraAt({1e14f, 300}).VisibleTiles({1e-9f, 50}, {99, 99}) == Rectangle::Empty);
    CHECK(CameraAt({400, 300}).VisibleTiles({50, 50}, {-1, 99}) == Rectangle::Empty);
}

TEST_CASE("The visible bounds box the turned view, wherever the viewport is", "[Camera2D]") {
    const RectangleF box = CameraAt({100, 50}, 2, 45, {GENERATE(0, 333), 70, 800, 600}).getVisibleBounds();
    CHECK(Vector2(box.Width, box.Height) == Near(495, 495, 0.05f));
    CHECK(Vector2(box.X + box.Width / 2, box.Y + box.Height / 2) == Near(100, 50));
    CHECK(CameraAt({400, 300}).getVisibleCorners() == std::array<Vector2, 4>{{{0, 0}, {800, 0}, {800, 600}, {0, 600}}});
}

TEST_CASE("Bounds hold every corner of the view at any zoom and rotation", "[Camera2D]") {
    const RectangleF world(0, 0, 2000, 1000);
    const auto stop = [&](float zoom, float degrees) {
        Camera2D camera = CameraAt({1000, 500}, zoom, degrees), once = camera;
        camera.setBounds(world);
        camera.setPositionProperty({0, 0});
        once.setPositionProperty({0, 0});
        once.ClampToWorld(2000, 1000);
        CHECK(once.getPositionProperty() == camera.getPositionProperty());
        return camera.getPositionProperty();
    };
    CHECK(stop(2, 0) == Near(200, 150));
    CHECK(stop(1, 90) == Near(300, 400));
    CHECK(stop(1, 30) == Near(496.4f, 459.8f, 0.05f));

    Camera2D camera = CameraAt({0, 0}, 4);
    camera.setBounds(world);
    camera.setZoom(2);
    CHECK(camera.getPositionProperty() == Near(200, 150));
    camera.setRotation(0.5f);
    CHECK(Overhang(camera, world) < 0.001f);
    camera.setViewport({0, 0, 1600, 900});
    CHECK(Overhang(camera, world) < 0.001f);
}

TEST_CASE("An axis on which the view cannot fit is centred, and the other still follows", "[Camera2D]") {
    Camera2D camera(800, 600);
    camera.setBounds(RectangleF(0, 0, 500, 2000));
    for (int frame = 0; frame < 300; ++frame) {
        camera.Follow({frame % 2 == 0 ? -900.0f : 900.0f, static_cast<float>(frame) * 10}, Step);
        REQUIRE(camera.getPositionProperty().X == 250);
    }
    CHECK(camera.getPositionProperty().Y == 1700);
}

TEST_CASE("ZoomAt and RotateAt keep the point under the cursor", "[Camera2D]") {
    Camera2D camera = CameraAt({300, 200}, 1, GENERATE(0.0f, 40.0f), {20, 10, 800, 600});
    camera.setZoomLimits(0.5f, 1.2f);
    const Vector2 cursor(100, 50), grabbed = camera.ScreenToWorld(cursor);
    camera.ZoomAt(cursor, 1.12f);
    CHECK(camera.getZoom() == 1.12f);
    CHECK(camera.ScreenToWorld(cursor) == Near(grabbed));
    camera.ZoomAt(cursor, 1.12f);
    CHECK(camera.getZoom() == 1.2f);
    CHECK(camera.ScreenToWorld(cursor) == Near(grabbed));
    camera.ZoomAt(cursor, Vector2(3, 1));
    CHECK(camera.getScale() == Vector2(3, 1));
    CHECK(camera.ScreenToWorld(cursor) == Near(grabbed));
    camera.RotateAt(cursor, 1);
    CHECK(camera.ScreenToWorld(cursor) == Near(grabbed));
}

TEST_CASE("A zoom past a limit is clamped", "[Camera2D]") {
    Camera2D camera;
    camera.setZoom(GENERATE(0.0f, -1.0f, 0.05f));
    CHECK(camera.getZoom() == 0.1f);
    camera.ZoomAt({1, 1}, -1.0f);
    CHECK(camera.getZoom() == 0.1f);
    camera.setZoomLimits(0.01f, 0.02f);
    CHECK(Vector3(camera.getMinZoom(), camera.getZoom(), camera.getMaxZoom()) == Vector3(0.01f, 0.02f, 0.02f));
}

TEST_CASE("Extreme values leave the matrix finite", "[Camera2D]") {
    Camera2D camera = CameraAt({3e38f, -3e38f}, 3e38f, 10);
    camera.setScale({3e38f, 1e-38f});
    const Matrix m = camera.getTransform();
    CHECK(std::isfinite(m.M11 + m.M12 + m.M21 + m.M22 + m.M41 + m.M42));
    CHECK_FALSE(std::isnan(camera.ScreenToWorld(Vector2::Zero).X));
}

TEST_CASE("Pan moves along the screen's axes, however slowly and far out", "[Camera2D]") {
    Camera2D camera = CameraAt({0, 0}, 2, 90);
    camera.Pan({100, 0});
    CHECK(camera.getPositionProperty() == Vector2(0, 50));

    camera = CameraAt({320000, 320000}, 3.3f);
    float last = camera.getTransform().M41;
    for (int frame = 0; frame < 3300; ++frame) {
        camera.Pan({0.01f, 0});  // A tenth of the gap between floats here.
        REQUIRE(camera.getTransform().M41 <= last);
        last = camera.getTransform().M41;
    }
    CHECK(camera.getPositionProperty() == Near(320010, 320000, 0.04f));
    camera.setRotation(0.7f);
    CHECK(camera.ScreenToWorld(camera.WorldToScreen(Vector2(320033.3f, 319980))) == Near(320033.3f, 319980, 0.1f));
}

TEST_CASE("Frame shows all of a rectangle, centred", "[Camera2D]") {
    Camera2D camera(1920, 1080);
    CHECK(camera.Frame({1000, 0, 6000, 6000}));
    CHECK(camera.getZoom() == Approx(0.18));
    CHECK(camera.getPositionProperty() == Near(4000, 3000));
    CHECK(camera.getVisibleBounds().Height == Approx(6000));

    camera.setRotation(MathHelper::PiOver2);
    CHECK(camera.Frame({0, 0, 540, 100}));
    CHECK(camera.getZoom() == Approx(2));

    CHECK(camera.Frame({0, 0, 108000, 10}));  // Past the default limit, and zooming carries on from there.
    camera.ZoomAt({0, 0}, 2.0f);
    CHECK(camera.getZoom() == Approx(0.02));

    camera.setZoomLimits(0.5f, 1);
    CHECK_FALSE(camera.Frame({0, 0, 6000, 6000}));
    CHECK(camera.getZoom() == 0.5f);
    CHECK(camera.Frame({0, 0, 10, 10}));
    CHECK(camera.getZoom() == 1);
    camera.setBounds(RectangleF(0, 0, 5000, 5000));
    CHECK_FALSE(camera.Frame({-100, 0, 200, 200}));
    CHECK(Overhang(camera, *camera.getBounds()) == 0);
}

TEST_CASE("Frame fits points along the screen's own axes", "[Camera2D]") {
    Camera2D camera = CameraAt({0, 0}, 1, 45);
    CHECK(camera.Frame(std::array{Vector2(0, 0), Vector2(100, 100)}, 50));
    CHECK(camera.WorldToScreen(Vector2(0, 0)) == Near(50, 300));
    CHECK(camera.WorldToScreen(Vector2(100, 100)) == Near(750, 300));
    const float zoom = camera.getZoom();
    CHECK(camera.Frame(std::array{Vector2(7, 8)}, 5000));
    CHECK(Vector3(camera.getPositionProperty(), camera.getZoom()) == Near(Vector3(7, 8, zoom)));
}

TEST_CASE("Snapping rounds the view and leaves the position alone", "[Camera2D]") {
    Camera2D camera = CameraAt({10.1f, 20.2f}, 3, 0, {0, 0, GENERATE(800, 401), 600});
    camera.setPixelSnap(true);
    CHECK(camera.getPositionProperty() == Vector2(10.1f, 20.2f));
    const Vector2 first = camera.WorldToScreen(Vector2(10.1f, 20.2f));
    const Vector2 home(std::round(first.X), std::round(first.Y));
    for (int frame = 0; frame < 400; ++frame) {
        const Vector2 target = Vector2(-20, 30) + Vector2(0.125f, -0.37f) * static_cast<float>(frame);
        camera.Follow(target, Step, {.Rate = Vantage::FollowSettings::Rigid});
        REQUIRE(camera.getTransform().M41 == std::round(camera.getTransform().M41));
        REQUIRE(camera.WorldToScreen(camera.Snap(target)) == Near(home));
    }
}

TEST_CASE("A snapped view reaches the edge of its bounds and never passes it", "[Camera2D]") {
    Camera2D camera(GENERATE(400, 401), 300);
    camera.setPixelSnap(true);
    const float edge = GENERATE(0.0f, 0.3f, 0.7f);
    camera.setBounds(RectangleF(edge, 0, 1000, 1000));
    CHECK(camera.getVisibleBounds().X == std::ceil(edge));
    camera.setPositionProperty({5000, 0});
    CHECK(camera.getVisibleCorners()[1].X == 1000);
}

TEST_CASE("A parallax layer scrolls by its factor and turns with the world", "[Camera2D]") {
    const auto layerOf = [](const Camera2D& camera) { return camera.WithParallax({0.5f, 0.5f}); };
    CHECK(layerOf(CameraAt({100, 0})).WorldToScreen(Vector2::Zero) == Vector2(350, 300));
    const Camera2D layer = layerOf(CameraAt({9000, 9000}, 3, 90));
    CHECK(layer.ScreenToWorld(Vector2(400, 300)) == Vector2(4500, 4500));
    CHECK(layer.WorldToScreen(Vector2(4510, 4500)) == Vector2(400, 270));
    CHECK(CameraAt({110, 50}).WithParallax({0.5f, 0}, {100, 20}).getPositionProperty() == Vector2(105, 20));

    Camera2D camera = CameraAt({0, 0}, 2, 20);
    camera.setBounds(RectangleF(1000.3f, 1000, 2000, 2000));
    camera.setPixelSnap(GENERATE(false, true));
    camera.Shake(8, 1);
    for (int frame = 0; frame < 30; ++frame) {
        camera.Update(Step);
        REQUIRE(camera.WithParallax({1, 1}).WorldToScreen(Vector2::Zero) == Near(camera.WorldToScreen(Vector2::Zero)));
        REQUIRE(camera.WithParallax({0, 0}).WorldToScreen(Vector2::Zero) == Vector2(400, 300));
    }
}

TEST_CASE("Lerp moves in a line, zooms by ratio and turns the shorter way", "[Camera2D]") {
    const Camera2D a = CameraAt({0, 0}, 1, 170), b = CameraAt({100, 50}, 4, -170, {100, 0, 400, 600});
    const Camera2D half = Camera2D::Lerp(a, b, 0.5f);
    CHECK(half.getPositionProperty() == Vector2(50, 25));
    CHECK(half.getZoom() == Approx(2));
    CHECK(half.getRotation() == Approx(MathHelper::Pi));
    CHECK(half.getViewport().getBoundsProperty() == Rectangle(50, 0, 600, 600));
    CHECK(Camera2D::Lerp(a, b, 0) == a);
    CHECK(Camera2D::Lerp(a, b, 1) == b);
    CHECK(a != b);
}

TEST_CASE("Bad values throw, name themselves and change nothing", "[Camera2D]") {
    Camera2D camera = CameraAt({5, 6}, 2, 10);
    const Camera2D before = camera;
    const float bad = GENERATE(+NaN, +Infinity, -Infinity);
    const std::vector<std::function<void()>> calls = {
        [&] {
            camera.setPositionProperty({bad, 0});
        },
        [&] { camera.setZoom(bad); },
        [&] { camera.setRotation(bad); },
        [&] {
            camera.setScale({1, bad});
        },
        [&] {
            camera.setScale({0, 1});
        },
        [&] { camera.setZoomLimits(1, bad); },
        [&] { camera.setZoomLimits(3, 2); },
        [&] { camera.setZoomLimits(0, 2); },
        [&] { camera.setBounds(RectangleF(bad, 0, 1, 1)); },
        [&] { camera.setBounds(RectangleF(0, 0, 0, 1)); },
        [&] { camera.setViewport(Viewport(0, 0, 0, 0)); },
        [&] { camera.Pan(Vector2(0, bad)); },
        [&] { camera.ZoomAt(Vector2(bad, 0), 2.0f); },
        [&] { camera.ZoomAt(Vector2::Zero, bad); },
        [&] { camera.ZoomAt(Vector2::Zero, Vector2(-1, 1)); },
        [&] { camera.RotateAt(Vector2::Zero, bad); },
        [&] { camera.Frame(RectangleF(0, 0, 1, bad)); },
        [&] { camera.Frame({}, 0); },
        [&] { camera.ClampToWorld(100, 0); },
        [&] { camera.Follow(Vector2(bad, 0), Step); },
        [&] { camera.Follow(Vector2::Zero, -1); },
        [&] { camera.Follow(Vector2::Zero, Step, {.Rate = bad}); },
        [&] { camera.FollowRotation(bad, Step); },
        [&] { camera.CutTo(Vector2(bad, 0)); },
        [&] { camera.Shake(bad, 1); },
        [&] { camera.Shake(1, bad); },
        [&] { camera.AddTrauma(bad); },
        [&] { camera.Kick(Vector2(bad, 0)); },
        [&] { camera.setShakeSettings({.Scale = bad}); },
        [&] { camera.Update(bad); },
        [&] { camera = camera.WithParallax(Vector2(bad, 0)); },
        [&] { camera = camera.Interpolated(bad); },
        [&] { camera = Camera2D::Lerp(camera, Camera2D(), bad); },
        [&] { camera = Camera2D(800, 0); },
        [&] { (void)camera.VisibleTiles(Vector2::Zero, Point(1, 1)); },
    };
    for (const auto& call : calls) {
        CAPTURE(&call - calls.data());
        CHECK_THROWS_AS(call(), std::invalid_argument);
        CHECK(camera == before);
    }
    CHECK_THROWS_WITH(camera.setScale({0, 1}),
                      "Camera2D::setScale: the scale is (0, 1), but must be finite and above zero.");
}
