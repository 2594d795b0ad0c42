#include <vector>

#include "Camera/CameraHelpers.hpp"

namespace {
/// How far the shake has moved the point at the camera's position, in pixels.
Vector2 ShakeOffset(const Camera2D& camera) {
    return camera.WorldToScreen(camera.getPositionProperty()) - Vector2(400, 300);
}

float ShakeReach(const Camera2D& camera) {
    return std::max(std::abs(ShakeOffset(camera).X), std::abs(ShakeOffset(camera).Y));
}

float WidestShake(Camera2D& camera, int frames) {
    float widest = 0;
    for (int frame = 0; frame < frames; ++frame) {
        camera.Update(Step);
        widest = std::max(widest, ShakeReach(camera));
    }
    return widest;
}
}  // namespace

TEST_CASE("A shake is in pixels, fades linearly and leaves no trace", "[Shake]") {
    Camera2D camera = CameraAt({100, 100}, GENERATE(1.0f, 4.0f), GENERATE(0.0f, 30.0f));
    const Camera2D still = camera;
    camera.Shake(8, 2);
    for (const float strength : {8.0f, 6.0f, 4.0f, 2.0f}) {
        const float widest = WidestShake(camera, 30);
        CHECK(widest <= strength);
        CHECK(widest > strength - 1.5f);
        CHECK(camera.getPositionProperty() == Vector2(100, 100));
    }
    CHECK_FALSE(camera.IsShaking());
    CHECK(camera == still);
    CHECK(camera.getTransform() == still.getTransform());
}

TEST_CASE("Overlapping shakes add, capped at the strongest", "[Shake]") {
    Camera2D one = CameraAt({0, 0});
    one.Shake(8, 1);
    Camera2D two = one, many = one;
    two.Shake(4, 1);
    for (int i = 0; i < 100; ++i) many.Shake(8, 0.5f);
    one.Update(0.5f);
    two.Update(0.5f);
    CHECK(ShakeOffset(two) == Near(ShakeOffset(one) * 1.5f));
    CHECK(WidestShake(many, 30) == Approx(7.5).margin(0.5));
    CHECK(many.IsShaking());  // The long shake outlived the crowd of short ones.
    many.Update(0.5f);
    CHECK(many == CameraAt({0, 0}));
}

TEST_CASE("A shake in a corner stays inside the bounds and within its size", "[Shake]") {
    const RectangleF world(0, 0, 3000, 3000);
    Camera2D camera = CameraAt({0, 0}, GENERATE(1.0f, 4.0f), GENERATE(0.0f, 30.0f, 45.0f));
    camera.setBounds(world);
    camera.Shake(8, 1000);
    int moved = 0;
    for (int frame = 0; frame < 200; ++frame) {
        camera.Update(Step);
        REQUIRE(Overhang(camera, world) < 0.001f);
        REQUIRE(ShakeReach(camera) <= 8.001f);
        moved += ShakeReach(camera) > 0.1f ? 1 : 0;
    }
    CHECK(moved > 195);  // Clamping, in place of reflecting, would lose a quarter of them.

    camera.AddTrauma(1);
    ForOneSecond(60, [&](float seconds) {
        camera.Update(seconds);
        REQUIRE(Overhang(camera, world) < 0.001f);
    });
}

TEST_CASE("A one-screen game still shakes", "[Shake]") {
    Camera2D bounded = CameraAt({400, 300}), free = bounded;
    bounded.setBounds(RectangleF(0, 0, 800, 600));
    for (Camera2D* camera : {&bounded, &free}) {
        camera->Shake(8, 1);
        camera->AddTrauma(1);
        camera->Update(Step);
    }
    CHECK(ShakeReach(bounded) > 0);
    CHECK(bounded.getTransform() == free.getTransform());
}

TEST_CASE("Trauma sways and rolls smoothly, by its square, and wears off", "[Shake]") {
    Camera2D full = CameraAt({0, 0}), half = full;
    full.setShakeSettings({.TraumaDecay = 0});
    half.setShakeSettings({.TraumaDecay = 0});
    full.AddTrauma(0.7f);
    full.AddTrauma(0.7f);
    half.AddTrauma(0.5f);
    CHECK(full.getTrauma() == 1);
    full.Update(0);
    float widestRoll = 0;
    ForOneSecond(1000, [&](float seconds) {
        const Vector2 last = ShakeOffset(full);
        full.Update(seconds);
        half.Update(seconds);
        REQUIRE(ShakeOffset(full) == Near(last, 2.1f));
        REQUIRE(ShakeOffset(full) == Near(ShakeOffset(half) * 4));
        widestRoll = std::max(widestRoll, std::abs(full.getTransform().M12));
    });
    CHECK(widestRoll == Approx(0.04).margin(0.01));
    full.setShakeSettings({});
    full.Update(1);
    CHECK(full == CameraAt({0, 0}));
}

TEST_CASE("Kicks add up and ease back", "[Shake]") {
    Camera2D camera = CameraAt({0, 0}, 3, 50);
    camera.Kick({10, 0});
    camera.Kick({10, -5});
    camera.Update(0);
    CHECK(ShakeOffset(camera) == Near(-20, 5));
    camera.Update(0.1f);
    CHECK(ShakeOffset(camera) == Near(Vector2(-20, 5) * std::exp(-1.2f)));
    camera.Update(1);
    CHECK_FALSE(camera.IsShaking());
}

TEST_CASE("A shake depends on its seed and scale, and not on the frame rate", "[Shake]") {
    const auto shaken = [](Vantage::ShakeSettings settings, int framesPerSecond) {
        Camera2D camera = CameraAt({0, 0});
        settings.TraumaDecay = 0.1f;
        settings.KickRate = 1;
        camera.setShakeSettings(settings);
        camera.Shake(20, 3);
        camera.AddTrauma(1);
        camera.Kick({9, 9});
        ForOneSecond(framesPerSecond, [&](float seconds) { camera.Update(seconds); });
        return camera;
    };
    const Vector2 offset = ShakeOffset(shaken({.Seed = 7}, 60));
    CHECK(ShakeOffset(shaken({.Seed = 7}, 144)) == Near(offset));
    CHECK(Vector2::Distance(ShakeOffset(shaken({.Seed = 8}, 60)), offset) > 1);
    CHECK(ShakeOffset(shaken({.Scale = 0.5f, .Seed = 7}, 60)) == Near(offset / 2));
    CHECK(shaken({.Scale = 0}, 60).getTransform() == CameraAt({0, 0}).getTransform());
    CHECK(shaken({}, 60).Steadied() == CameraAt({0, 0}));
}

TEST_CASE("Neither shake nor snapping leaks into the position", "[Shake]") {
    Camera2D plain = CameraAt({0, 0}), rough = plain;
    rough.setPixelSnap(true);
    rough.Shake(30, 2);
    rough.AddTrauma(1);
    ForOneSecond(60, [&](float seconds) {
        for (Camera2D* camera : {&plain, &rough}) {
            camera->Update(seconds);
            camera->Follow({300, 100}, seconds, {.DeadZone = {50, 50}});
            camera->Pan({0.3f, 0});
            camera->ZoomAt({100, 50}, 1.01f);
        }
    });
    CHECK(rough.Steadied() == plain);
}
