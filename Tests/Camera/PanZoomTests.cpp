#include "Camera/CameraHelpers.hpp"
#include "Vantage/PanZoomController.hpp"

namespace {
using Input::Keys;
using Input::Touch::TouchLocationState;
using Vantage::PanZoomController;

Vantage::PanZoomInput MouseAt(int x, int y, bool down = false, int notches = 0) {
    const auto up = Input::ButtonState::Released;
    return {.Mouse = {x, y, notches * 120, down ? Input::ButtonState::Pressed : up, up, up, up, up}};
}

Vantage::PanZoomInput Fingers(TouchLocationState state, Vector2 first, Vector2 second) {
    return {.Touches = {{1, state, first}, {2, state, second}}};
}
}  // namespace

TEST_CASE("What is grabbed stays under the cursor through drags, zooms and turns", "[PanZoom]") {
    Camera2D camera = CameraAt({100, 100}, 2, 30);
    PanZoomController controller;
    const Vector2 grabbed = camera.ScreenToWorld(Vector2(200, 150));
    controller.Update(camera, MouseAt(200, 150, true), Step);
    CHECK(controller.IsDragging());
    Vantage::PanZoomInput input = MouseAt(500, 90, true, 3);
    input.Keyboard = {Keys::E};
    controller.Update(camera, input, 0.5f);
    CHECK(camera.ScreenToWorld(Vector2(500, 90)) == Near(grabbed));
    CHECK(camera.getZoom() == Approx(2 * 1.12 * 1.12 * 1.12));
    CHECK(camera.getRotation() == Approx(MathHelper::ToRadians(30) + 0.6f));

    controller.Update(camera, MouseAt(900, -20, false, 3), Step);  // Let go outside the window.
    controller.Update(camera, MouseAt(10, 10, false, 3), Step);
    CHECK(camera.ScreenToWorld(Vector2(900, -20)) == Near(grabbed));
    CHECK_FALSE(controller.IsDragging());
    controller.Update(camera, MouseAt(10, 10, false, 0), Step);
    CHECK(camera.getZoom() == Approx(2));

    const Vector2 middle = camera.getPositionProperty();
    controller.ZoomAtCursor = false;
    controller.Update(camera, MouseAt(10, 10, false, 5), Step);
    CHECK(camera.getPositionProperty() == middle);
}

TEST_CASE("Drags and wheel turns from outside the viewport, or from before, are ignored", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0}, 1, 0, {400, 0, 400, 600});
    const Camera2D before = camera;
    PanZoomController controller;
    controller.Update(camera, MouseAt(500, 100, false, 7), Step);
    controller.Update(camera, MouseAt(100, 100, true, 9), Step);
    controller.Update(camera, MouseAt(500, 100, true, 9), Step);
    controller.Update(camera, MouseAt(600, 100, true, 9), Step);
    CHECK(camera == before);
}

TEST_CASE("Keys pan along the screen, turn and zoom at any frame rate", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0}, 2, 90);
    PanZoomController controller;
    const int rate = GENERATE(30, 240);
    ForOneSecond(rate, [&](float seconds) { controller.Update(camera, {.Keyboard = {Keys::Right}}, seconds); });
    ForOneSecond(rate, [&](float seconds) {
        controller.Update(camera, {.Keyboard = {Keys::Q, Keys::OemPlus}}, seconds);
    });
    CHECK(camera.getPositionProperty() == Near(0, 150));
    CHECK(camera.getRotation() == Approx(MathHelper::PiOver2 - 1.2f).margin(1e-4));
    CHECK(camera.getZoom() == Approx(6).margin(1e-3));
    controller.WheelStep = 0;
    CHECK_THROWS_WITH(controller.Update(camera, {}, Step), ContainsSubstring("WheelStep"));
}

TEST_CASE("One axis zooms alone, within the camera's limits", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0}, 2);
    camera.setZoomLimits(1, 5);
    PanZoomController controller;
    controller.Axes = Vantage::ZoomAxes::Y;
    controller.Update(camera, MouseAt(100, 50), Step);
    controller.Update(camera, MouseAt(100, 50, false, 100000), Step);
    CHECK(camera.getScale() == Vector2(1, 2.5f));
    CHECK(camera.ScreenToWorld(Vector2(100, 50)) == Near(-150, -125));
}

TEST_CASE("A smoothed wheel ends at the same zoom", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0});
    PanZoomController controller;
    controller.WheelSmoothing = 0.1f;
    controller.Update(camera, MouseAt(100, 50), Step);
    controller.Update(camera, MouseAt(100, 50, false, 1), Step);
    CHECK(camera.getZoom() == Approx(1.0176).margin(1e-3));
    ForOneSecond(60, [&](float seconds) { controller.Update(camera, MouseAt(700, 500, false, 1), seconds); });
    CHECK(camera.getZoom() == Approx(1.12));
    CHECK(camera.ScreenToWorld(Vector2(100, 50)) == Near(-300, -250));
}

TEST_CASE("With inertia a fling glides on, and a drag that has paused does not", "[PanZoom]") {
    const int rate = GENERATE(30, 120);
    const bool pauses = GENERATE(false, true);
    Camera2D camera = CameraAt({0, 0});
    PanZoomController controller;
    controller.Inertia = 0.25f;
    int x = 0;
    controller.Update(camera, MouseAt(x, 0, true), 0);
    ForOneSecond(rate, [&](float seconds) {
        x += 600 / rate;
        controller.Update(camera, MouseAt(x, 0, pauses || x < 600), seconds);
    });
    if (pauses) ForOneSecond(rate, [&](float seconds) { controller.Update(camera, MouseAt(x, 0, true), seconds); });
    ForOneSecond(rate, [&](float seconds) { controller.Update(camera, MouseAt(x, 0), seconds * 3); });
    CHECK(camera.getPositionProperty() == Near(pauses ? -600 : -750, 0, 0.6f));
}

TEST_CASE("Two fingers pinch, drag and twist, and one carries on alone", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0}, 1, 10);
    PanZoomController controller;
    controller.TwistTurns = true;
    const Vector2 first = camera.ScreenToWorld(Vector2(300, 300)), second = camera.ScreenToWorld(Vector2(400, 300));
    controller.Update(camera, MouseAt(300, 300, true), Step);  // The system's echo of the first finger.
    controller.Update(camera,
                      {.Mouse = MouseAt(300, 300, true).Mouse,
                       .Touches = Fingers(TouchLocationState::Pressed, {300, 300}, {400, 300}).Touches},
                      Step);
    controller.Update(camera, Fingers(TouchLocationState::Moved, {100, 100}, {100, 400}), Step);
    CHECK(camera.getZoom() == Approx(3));
    CHECK(camera.WorldToScreen(first) == Near(100, 100));
    CHECK(camera.WorldToScreen(second) == Near(100, 400));

    controller.Update(camera, {.Touches = {{2, TouchLocationState::Moved, {150, 420}}}}, Step);
    CHECK(camera.WorldToScreen(second) == Near(150, 420));
    controller.Update(camera, {.Touches = {{2, TouchLocationState::Released, {150, 420}}}}, Step);
    CHECK_FALSE(controller.IsDragging());

    controller.Update(camera, Fingers(TouchLocationState::Pressed, {50, 50}, {60, 50}), Step);
    controller.Update(camera, Fingers(TouchLocationState::Moved, {55, 50}, {55, 50}), Step);
    CHECK(camera.getZoom() == Approx(3));
}

TEST_CASE("The controller maps the mouse through a virtual screen", "[PanZoom]") {
    Camera2D camera = CameraAt({0, 0}, 1, 0, {0, 0, 320, 180});
    PanZoomController controller;
    for (Vantage::PanZoomInput input : {MouseAt(640, 400, true), MouseAt(680, 400, true)}) {
        input.Screen = Vantage::ScreenLayout({320, 180}, {1280, 800});
        controller.Update(camera, input, Step);
    }
    CHECK(camera.getPositionProperty() == Vector2(-10, 0));
}
