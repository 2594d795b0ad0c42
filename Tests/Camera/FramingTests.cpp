#include "Camera/CameraHelpers.hpp"
#include "Vantage/CameraRooms.hpp"
#include "Vantage/CameraTransition.hpp"
#include "Vantage/GroupFramer.hpp"

using Vantage::Easing;

TEST_CASE("Each easing runs from 0 to 1 at its own pace", "[Framing]") {
    const auto [easing, atQuarter] = GENERATE(std::pair(Easing::Linear, 0.25f), std::pair(Easing::In, 0.0625f),
                                              std::pair(Easing::Out, 0.4375f), std::pair(Easing::InOut, 0.15625f));
    CHECK(Vector3(Ease(easing, -1), Ease(easing, 0.25f), Ease(easing, 2)) == Vector3(0, atQuarter, 1));
}

TEST_CASE("A transition eases to a moving camera and then stays with it", "[Framing]") {
    const int rate = GENERATE(25, 240);
    Camera2D camera = CameraAt({0, 0}), destination = CameraAt({100, 0}, 4);
    Vantage::CameraTransition transition;
    transition.Start(camera, 2);
    ForOneSecond(rate, [&](float seconds) { transition.Update(camera, destination, seconds); });
    CHECK(transition.IsRunning());
    CHECK(Vector3(camera.getPositionProperty(), camera.getZoom()) == Near(Vector3(50, 0, 2)));
    ForOneSecond(rate, [&](float seconds) {
        destination.Pan({0, 1});
        transition.Update(camera, destination, seconds);
    });
    CHECK_FALSE(transition.IsRunning());
    CHECK(camera == destination);
    CHECK_THROWS_AS(transition.Start(camera, NaN), std::invalid_argument);
}

TEST_CASE("A transition leaves the camera its own bounds, shake and interpolation", "[Framing]") {
    Camera2D camera = CameraAt({500, 300});
    camera.setBounds(RectangleF(0, 0, 1000, 600));
    camera.Shake(5, 9);
    Vantage::CameraTransition transition;
    transition.Start(camera, 1, Easing::Linear);
    camera.BeginStep();
    transition.Update(camera, CameraAt({900, 300}), 0.5f);
    CHECK(camera.getPositionProperty() == Vector2(600, 300));
    CHECK(camera.Interpolated(0.5f).getPositionProperty() == Vector2(550, 300));
    CHECK(camera.IsShaking());
}

TEST_CASE("Rooms hand the bounds over smoothly", "[Framing]") {
    const RectangleF hall(-5000, 0, 5810, 600), cell(800, 100, 500, 400);
    Vantage::CameraRooms rooms({hall, cell}, 1);
    Camera2D camera(800, 600);
    const auto walk = [&](Vector2 target, float seconds) {
        const Vector2 before = camera.getPositionProperty();
        rooms.Update(camera, target, seconds);
        camera.Follow(target, seconds);
        return Vector2::Distance(before, camera.getPositionProperty());
    };
    rooms.Update(camera, {0, -50}, Step);
    CHECK_FALSE(rooms.getRoom());
    walk({805, 300}, Step);
    CHECK(camera.getPositionProperty() == Vector2(410, 300));
    CHECK_FALSE(rooms.IsHandingOver());

    ForOneSecond(60, [&](float seconds) { REQUIRE(walk({815, 300}, seconds) < 640 * 1.51f * seconds); });
    CHECK(camera.getPositionProperty() == Vector2(1050, 300));
    CHECK(camera.getBounds() == cell);
    for (const Vector2 target : {Vector2(805, 300), Vector2(9000, 0)}) {  // In both rooms, then in neither.
        walk(target, Step);
        CHECK(rooms.getRoom() == 1U);
    }

    ForOneSecond(60, [&](float seconds) { REQUIRE(walk({790, 300}, seconds / 2) < 10); });
    CHECK(rooms.IsHandingOver());
    CHECK(walk({900, 300}, Step) < 1);  // Turning back halfway makes no jump.

    rooms.CutTo(camera, {-3000, 300});
    CHECK(camera.getPositionProperty() == Vector2(-3000, 300));
    CHECK(camera.getBounds() == hall);
    CHECK_THROWS_AS(Vantage::CameraRooms({RectangleF()}), std::invalid_argument);
}

TEST_CASE("A group is framed at once, and then at the same pace at any frame rate", "[Framing]") {
    Vantage::GroupFramer framer{};
    framer.Margin = 100;
    Camera2D camera(800, 600);
    framer.Update(camera, {}, Step);
    CHECK(camera == Camera2D(800, 600));
    framer.Update(camera, std::array{Vector2(0, 0), Vector2(60000, 0)}, 0);
    CHECK(camera.WorldToScreen(Vector2(0, 0)) == Near(100, 300));
    CHECK(camera.WorldToScreen(Vector2(60000, 0)) == Near(700, 300));

    const std::array lone{Vector2(30000, 0)};
    ForOneSecond(GENERATE(30, 240), [&](float seconds) { framer.Update(camera, lone, seconds); });
    CHECK(camera.getZoom() == Approx(std::pow(0.01, std::exp(-4))).epsilon(1e-4));

    framer.Cut();
    framer.Update(camera, std::array{Vector2(5, 5), Vector2(7, 5)}, 0);
    CHECK(Vector3(camera.getPositionProperty(), camera.getZoom()) == Near(Vector3(6, 5, 1)));
}

TEST_CASE("No target of a group leaves the view, however fast it runs", "[Framing]") {
    Vantage::GroupFramer framer;
    framer.Rate = 0.5f;
    Camera2D camera = CameraAt({0, 0}, 1, GENERATE(0.0f, 30.0f));
    if (GENERATE(false, true)) camera.setBounds(RectangleF(-9000, -9000, 18000, 18000));
    camera.Shake(8, 100);
    for (int frame = 0; frame < 300; ++frame) {
        const float time = static_cast<float>(frame) * Step;
        const std::array targets{Vector2(std::sin(time * 3) * 3000, 0), Vector2(200, std::cos(time * 5) * 2000),
                                 Vector2(frame > 200 ? 3500 : 0, 50)};
        framer.Update(camera, targets, Step);
        camera.Update(Step);
        for (const Vector2 target : targets) REQUIRE(Shows(camera, target));
    }
    CHECK(camera.IsShaking());
}

TEST_CASE("A group's closest zoom may lie below the default limit, but not below the game's", "[Framing]") {
    Vantage::GroupFramer framer;
    framer.ClosestZoom = 0.05f;
    Camera2D camera(800, 600);
    const bool limited = GENERATE(false, true);
    if (limited) camera.setZoomLimits(0.06f, 1);
    framer.Update(camera, std::array{Vector2(0, 0), Vector2(9000, 0)}, Step);
    CHECK(camera.getZoom() == (limited ? 0.06f : 0.05f));
    CHECK(camera.getPositionProperty() == Near(4500, 0));
}

TEST_CASE("A slide between rooms is interpolated too", "[Framing]") {
    Vantage::CameraRooms rooms({{0, 0, 800, 600}, {800, 0, 800, 600}}, 1, Vantage::Easing::Linear);
    Camera2D camera(800, 600);
    rooms.CutTo(camera, {790, 300});
    camera.BeginStep();
    rooms.Update(camera, {810, 300}, 0.1f);
    CHECK(camera.getPositionProperty() == Near(480, 300));
    CHECK(camera.Interpolated(0.25f).getPositionProperty() == Near(420, 300));
    CHECK(camera.WithParallax({0.5f, 1}).Interpolated(0.25f).getPositionProperty() == Near(210, 300));
}
