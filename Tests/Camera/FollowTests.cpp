#include "Camera/CameraHelpers.hpp"

using Vantage::FollowSettings;

namespace {
/// Follows a target that moves right from the origin at a steady speed, and returns the camera's lead on it in pixels.
float LeadAfterChase(Camera2D camera, const FollowSettings& settings, float speed, int framesPerSecond) {
    Vector2 target;
    for (int second = 0; second < 6; ++second) {
        ForOneSecond(framesPerSecond, [&](float seconds) {
            target.X += speed * seconds;
            camera.Follow(target, seconds, settings);
        });
    }
    return 400 - camera.WorldToScreen(target).X;
}
}  // namespace

TEST_CASE("Follow keeps one pace at any frame rate and never overshoots", "[Follow]") {
    const int rate = GENERATE(1, 30, 60, 240);
    Camera2D plain = CameraAt({0, 0}), sprung = plain;
    ForOneSecond(rate, [&](float seconds) {
        plain.Follow({100, 0}, seconds);
        sprung.Follow({100, 0}, seconds, {.Rate = 2, .Spring = true});
    });
    CHECK(plain.getPositionProperty() == Near(99.33f, 0));
    CHECK(sprung.getPositionProperty() == Near(100 * (1 - 5 * std::exp(-4.0f)), 0));
    plain.Follow({100, 0}, 2);
    sprung.Follow({100, 0}, 2, {.Rate = 2, .Spring = true});
    CHECK(plain.getPositionProperty().X <= 100);
    CHECK(sprung.getPositionProperty().X <= 100);
}

TEST_CASE("A wandering rover stays on the same leash at any frame rate", "[Follow]") {
    const auto leash = [](int framesPerSecond) {
        const Vector2 home(1280, 1280), half(150, 110);
        Camera2D camera = CameraAt(home, 1, 0, {0, 0, 1000, 700});
        float longest = 0;
        for (int frame = 1; frame <= 130 * framesPerSecond; ++frame) {  // Its path repeats after 126 seconds.
            const float time = static_cast<float>(frame) / static_cast<float>(framesPerSecond);
            const Vector2 rover = home + Vector2(std::cos(time * 0.5f) * 700, std::sin(time * 0.35f) * 520);
            camera.Follow(rover, 1 / static_cast<float>(framesPerSecond), {.Rate = 12, .DeadZone = half * 2});
            const Vector2 offset = camera.WorldToScreen(rover) - Vector2(500, 350);
            if (time > 2) longest = std::max(longest, (offset - Vector2::Clamp(offset, -half, half)).Length());
        }
        return std::lround(longest);
    };
    CHECK(leash(30) == 27);
    CHECK(leash(60) == 30);
    CHECK(leash(500) == 32);
}

TEST_CASE("A steady target leads by its speed over the rate", "[Follow]") {
    const FollowSettings settings{.Rate = 12, .Spring = GENERATE(false, true)};
    CHECK(LeadAfterChase(CameraAt({0, 0}), settings, 240, 1000) == Approx(-20).epsilon(0.01));
    CHECK(LeadAfterChase(CameraAt({0, 0}, 3), settings, 240, 1000) == Approx(-60).epsilon(0.01));
}

TEST_CASE("The first target and CutTo are reached with no slide", "[Follow]") {
    const FollowSettings settings{.DeadZone = {100, 100}, .LookAhead = 0.5f, .Spring = true};
    Camera2D camera(800, 600);
    camera.setBounds(RectangleF(0, 0, 9000, 9000));
    camera.ClampToWorld(9000, 9000);
    camera.Pan(Vector2::Zero);
    camera.BeginStep();
    camera.Follow({5000, 5000}, 0, settings);
    CHECK(camera.Interpolated(0.25f).getPositionProperty() == Vector2(5000, 5000));

    for (int frame = 0; frame < 20; ++frame)
        camera.Follow({5000 + static_cast<float>(frame) * 30, 5000}, Step, settings);
    camera.BeginStep();
    camera.CutTo({1000, 2000});
    camera.Follow({1000, 2000}, Step, settings);
    CHECK(camera.getPositionProperty() == Vector2(1000, 2000));
    CHECK(camera.Interpolated(0.25f).getPositionProperty() == Vector2(1000, 2000));
}

TEST_CASE("The dead zone is in pixels along the screen's axes", "[Follow]") {
    const FollowSettings settings{.DeadZone = {200, 40}, .Spring = GENERATE(false, true)};
    Camera2D camera = CameraAt({0, 0});
    if (GENERATE(false, true)) camera.Follow({0, 0}, Step, settings);
    camera.setZoom(4);
    camera.Follow({25, -5}, 1, settings);
    CHECK(camera.getPositionProperty() == Vector2::Zero);
    camera.Follow({35, 0}, 100, settings);
    CHECK(camera.getPositionProperty() == Near(10, 0));

    camera = CameraAt({0, 0}, 4, 90);
    camera.Follow({25, 25}, 100, settings);
    CHECK(camera.getPositionProperty() == Near(20, 0));
}

TEST_CASE("Each axis has its own rate, and the offset is in pixels", "[Follow]") {
    Camera2D camera = CameraAt({0, 0});
    camera.Follow({100, 100}, 1, {.Rate = 1, .AxisRates = {5, 0}});
    CHECK(camera.getPositionProperty() == Near(99.33f, 0));

    camera = Camera2D(800, 600);
    camera.setZoom(2);
    camera.setRotation(1);
    camera.Follow({100, 100}, 0, {.Offset = {0, -80}});
    CHECK(camera.WorldToScreen(Vector2(100, 100)) == Near(400, 380));
    camera.Follow({300, 0}, 100, {.Offset = {0, -80}});
    CHECK(camera.WorldToScreen(Vector2(300, 0)) == Near(400, 380));
}

TEST_CASE("Look-ahead leads by the target's velocity, up to a limit", "[Follow]") {
    const int rate = GENERATE(30, 240);
    const FollowSettings settings{.Rate = FollowSettings::Rigid, .LookAhead = 0.5f};
    CHECK(LeadAfterChase(CameraAt({0, 0}), settings, 100, rate) == Approx(50).margin(0.1));
    CHECK(LeadAfterChase(CameraAt({0, 0}, 2), settings, 300, rate) == Approx(200).margin(0.1));
}

TEST_CASE("A spring starts gently and stores no speed against an edge", "[Follow]") {
    Camera2D plain = CameraAt({0, 0}), sprung = plain;
    plain.Follow({100, 0}, Step);
    sprung.Follow({100, 0}, Step, {.Spring = true});
    CHECK(sprung.getPositionProperty().X < plain.getPositionProperty().X / 4);

    sprung.setBounds(RectangleF(0, 0, 2000, 600));
    ForOneSecond(60, [&](float seconds) { sprung.Follow({-900, 300}, seconds, {.Spring = true}); });
    sprung.Follow({450, 300}, Step, {.Spring = true});
    CHECK(sprung.getPositionProperty().X > 400);
}

TEST_CASE("Soft edges close the share of the gap to the edge", "[Follow]") {
    Camera2D camera = CameraAt({500, 300});
    camera.setBounds(RectangleF(0, 0, 2000, 600));
    ForOneSecond(GENERATE(30, 240), [&](float seconds) { camera.Follow({0, 0}, seconds, {.SoftEdges = true}); });
    CHECK(camera.getPositionProperty() == Near(400.67f, 300));
}

TEST_CASE("Under snapping, neither a smoothly followed sprite nor the world wobbles", "[Follow]") {
    FollowSettings settings{.DeadZone = {GENERATE(0.0f, 21.0f), 0}, .Spring = GENERATE(false, true)};
    const float speed = GENERATE(0.23f, 1.37f), zoom = GENERATE(1.0f, 3.0f), magnification = GENERATE(1.0f, 4.0f);
    settings.LagStep /= magnification;
    Camera2D camera = CameraAt({0, 0}, zoom, 0, {0, 0, 321, 180}), free = camera;
    camera.setPixelSnap(true);
    Vector2 target;
    float lastSprite = 0, lastWorld = 161;
    for (int frame = 0; frame < 600; ++frame) {
        const bool running = frame < 300;
        if (running) target.X += speed;
        for (Camera2D* each : {&camera, &free}) {
            each->setViewport(each->getViewport());
            each->Follow(target, Step, settings);
            each->ClampToWorld({-1000, 0, 9000, 1000});  // The view slides along its top edge.
        }
        const Camera2D drawn = camera.Magnified(camera.getViewport(), Vector2(magnification));
        const float sprite = std::round(drawn.WorldToScreen(drawn.Snap(target)).X), world = drawn.getTransform().M41;
        REQUIRE((running ? sprite >= lastSprite : sprite <= lastSprite));
        REQUIRE(world <= lastWorld);
        REQUIRE(camera.getVisibleBounds().Y == Approx(0).margin(0.001));
        REQUIRE(camera.getPositionProperty() == free.getPositionProperty());
        lastSprite = sprite;
        lastWorld = world;
    }
    CHECK(camera.Steadied() == free);
}

TEST_CASE("A magnified view eases to rest by its own small pixels", "[Follow]") {
    Camera2D camera = CameraAt({0, 0});
    camera.setPixelSnap(true);
    ForOneSecond(60, [&](float seconds) {
        camera.Follow({10, 0}, seconds);
        const Camera2D drawn = camera.Magnified({0, 0, 3200, 2400}, Vector2(4));
        REQUIRE(drawn.ScreenToWorld(Vector2(1600, 1200)) == Near(camera.getPositionProperty(), 0.126f));
    });
}

TEST_CASE("FollowRotation turns the shorter way at any frame rate", "[Follow]") {
    Camera2D camera = CameraAt({0, 0}, 1, 170);
    ForOneSecond(GENERATE(30, 240), [&](float seconds) {
        camera.FollowRotation(MathHelper::ToRadians(-170), seconds);
        REQUIRE(std::abs(camera.getRotation()) > MathHelper::ToRadians(170));
    });
    CHECK(MathHelper::ToDegrees(camera.getRotation()) == Approx(-170.135).margin(0.01));
}

TEST_CASE("An interpolated camera advances equally on each of 144 draws between 60 updates", "[Follow]") {
    Camera2D camera(800, 600);
    int updates = 0;
    float last = 0;
    for (int draw = 1; draw <= 4 * 144; ++draw) {
        for (; updates < draw * 60 / 144; ++updates) {
            camera.BeginStep();
            camera.Follow({static_cast<float>(updates) * 2.4f, 0}, Step, {.Rate = 10});
            camera.Update(Step);
        }
        const Camera2D drawn = camera.Interpolated(static_cast<float>(draw * 60 % 144) / 144);
        const float x = drawn.getTransform().M41;
        if (draw > 2 * 144) REQUIRE(last - x == Approx(1).margin(0.001));
        last = x;
        const float blend = static_cast<float>(draw * 60 % 144) / 144;
        REQUIRE(camera.WithParallax({0.5f, 1}).Interpolated(blend).getPositionProperty() ==
                Near(drawn.WithParallax({0.5f, 1}).getPositionProperty()));
    }
}

TEST_CASE("Between updates a snapped view scrolls by single pixels, whatever its lag step", "[Follow]") {
    const Vantage::FollowSettings rigid{.Rate = Vantage::FollowSettings::Rigid, .LagStep = GENERATE(1.0f, 4.0f)};
    Camera2D camera(800, 600);
    camera.setPixelSnap(true);
    camera.Follow({0, 0}, Step, rigid);
    camera.BeginStep();
    camera.Follow({4, 0}, Step, rigid);
    CHECK(camera.Interpolated(0.25f).getTransform().M41 == 399);
}
