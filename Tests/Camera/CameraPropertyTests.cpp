#include "Camera/CameraHelpers.hpp"
#include "Support/RandomCamera.hpp"

TEST_CASE("Any sequence of operations leaves a fresh, invertible view inside the bounds", "[Camera2D]") {
    const int seed = GENERATE(range(0, 30));
    Tests::RandomCamera random(seed, {900, 700});
    Camera2D camera(800, 600);
    for (int step = 0; step < 400; ++step) {
        CAPTURE(seed, step);
        random.Change(camera);
        const Matrix transform = camera.getTransform();

        Camera2D rebuilt = camera;
        rebuilt.setPixelSnap(camera.getPixelSnap());
        REQUIRE(transform == rebuilt.getTransform());

        const Vector2 screen = random.Pair(0, 700), world = camera.ScreenToWorld(screen);
        const Rectangle viewport = camera.getViewport().getBoundsProperty();
        const Vector2 corner(static_cast<float>(viewport.X), static_cast<float>(viewport.Y));
        REQUIRE(camera.WorldToScreen(world) == Near(screen, 0.02f));
        REQUIRE(Vector2::Transform(world, transform) + corner == Near(screen, 0.02f));

        if (const std::optional<Point> tile = camera.PickTile(screen, {16, 24}, {200, 200})) {
            REQUIRE(camera.VisibleTiles({16, 24}, {200, 200}).Contains(*tile));
        }

        if (!camera.getBounds()) continue;
        const RectangleF bounds = *camera.getBounds(), plain = camera.Steadied().getVisibleBounds();
        const RectangleF drawn = camera.getVisibleBounds();
        const float pixel =
            camera.ScreenToWorld(RectangleF(0, 0, 1, 1)).Width + camera.ScreenToWorld(RectangleF(0, 0, 1, 1)).Height;
        const auto checkAxis = [&](float RectangleF::*start, float RectangleF::*length) {
            if (plain.*length > bounds.*length) {
                REQUIRE(plain.*start + plain.*length / 2 == Approx(bounds.*start + bounds.*length / 2).margin(0.01));
            } else if (std::max(plain.*length, drawn.*length) + pixel < bounds.*length) {
                REQUIRE(drawn.*start > bounds.*start - 0.01f);
                REQUIRE(drawn.*start + drawn.*length < bounds.*start + bounds.*length + 0.01f);
            }
        };
        checkAxis(&RectangleF::X, &RectangleF::Width);
        checkAxis(&RectangleF::Y, &RectangleF::Height);
    }
}
