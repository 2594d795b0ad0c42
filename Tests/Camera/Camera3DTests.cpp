#include "Camera/CameraHelpers.hpp"
#include "Vantage/ChaseCameraController.hpp"
#include "Vantage/FreeCameraController.hpp"

using Vantage::Camera3D;

TEST_CASE("A 3D camera agrees with CreateLookAt and Viewport::Project", "[Camera3D]") {
    Camera3D camera({400, 20, 400, 600});
    camera.setLens({1, 0.5f, 200});
    camera.setPosition({3, 4, 12});
    camera.LookAt({-1, 0, 2});
    const Matrix view = Matrix::CreateLookAt({3, 4, 12}, {-1, 0, 2}, Vector3::Up);
    const Matrix projection = Matrix::CreatePerspectiveFieldOfView(1, 400.0f / 600, 0.5f, 200);
    CHECK(camera.getProjection() == projection);
    for (const Vector3 point : {Vector3(0, 0, 0), Vector3(2, 1, -3), Vector3(-3, -1, 4)}) {
        CHECK(Vector3::Transform(point, camera.getView()) == Near(Vector3::Transform(point, view), 1e-4f));
        const Vector3 pixel = camera.getViewport().Project(point, projection, view, Matrix::getIdentityProperty());
        CHECK(camera.WorldToScreen(point).value() == Near(pixel.X, pixel.Y));
        const Ray ray = camera.ScreenToRay({pixel.X, pixel.Y});
        CHECK(ray.Position + ray.Direction * Vector3::Distance(point, ray.Position) == Near(point, 0.001f));
    }
    CHECK_FALSE(camera.WorldToScreen(camera.getPosition() - camera.getForward()));
}

TEST_CASE("A 3D camera can look straight down, and refuses what it cannot do", "[Camera3D]") {
    Camera3D camera;
    camera.LookAt(Vector3::Zero);
    CHECK(camera.getForward() == Vector3::Forward);
    camera.LookAt({0, -5, 0});
    CHECK(camera.getForward() == Near(Vector3::Down));
    CHECK(camera.getRight() == Near(Vector3::Right));
    CHECK_THROWS_WITH(camera.setLens({.FieldOfView = 60}), ContainsSubstring("radians"));
    CHECK_THROWS_AS(camera.setLens({.FarPlane = 0.01f}), std::invalid_argument);
    CHECK_THROWS_AS(camera.setPosition({0, NaN, 0}), std::invalid_argument);
    CHECK_THROWS_AS(camera.setOrientation({}), std::invalid_argument);
    CHECK_THROWS_AS(camera.Turn(Vector3::Zero, 1), std::invalid_argument);
    CHECK_THROWS_AS(camera.setViewport({}), std::invalid_argument);

    camera.setPosition({0, 10, 0});
    const Camera3D half = Camera3D::Lerp(Camera3D(), camera, 0.5f);
    CHECK(half.getPosition() == Vector3(0, 5, 0));
    CHECK(half.getForward() == Near(Vector3::Normalize({0, -1, -1})));
}

TEST_CASE("A free camera surges, sways and yaws on one level, at its top speeds", "[Camera3D]") {
    using Input::Keys;
    Vantage::FreeCameraController controller;
    controller.SwaySpeed = 4;
    const auto flown = [&](const Input::KeyboardState& keys, Vector3 facing = {0, -1, -1}) {
        Camera3D camera;
        camera.LookAt(facing);
        controller.Update(camera, keys, 1);
        return camera;
    };
    CHECK(flown({Keys::W}).getPosition() == Near(Vector3(0, 0, -10)));
    CHECK(flown({Keys::W}, Vector3::Down).getPosition() == Near(Vector3(0, 0, -10)));
    CHECK(flown({Keys::A}).getPosition() == Near(Vector3(-4, 0, 0)));
    CHECK(flown({Keys::W, Keys::D}).getPosition().Length() < 10);
    CHECK(flown({Keys::Left}).getRight() == Near(Vector3(std::cos(1.5f), 0, -std::sin(1.5f))));
    CHECK(flown({Keys::R, Keys::Up, Keys::Q}).getView() == flown({}).getView());

    controller.SixDegrees = true;
    CHECK(flown({Keys::W}).getPosition() == Near(Vector3::Normalize({0, -1, -1}) * 10));
    CHECK(flown({Keys::R}, Vector3::Forward).getPosition() == Near(Vector3(0, 10, 0)));
    CHECK(flown({Keys::Up}, Vector3::Forward).getForward().Y == Approx(std::sin(1.5f)));
    CHECK(flown({Keys::Q}, Vector3::Forward).getUp().X == Approx(-std::sin(1.5f)));
}

TEST_CASE("A free camera flies the same arc at any frame rate", "[Camera3D]") {
    Vantage::FreeCameraController controller;
    controller.SixDegrees = GENERATE(false, true);
    controller.YawRate = MathHelper::PiOver2;
    Camera3D camera;
    ForOneSecond(GENERATE(1, 30, 240), [&](float seconds) {
        controller.Update(camera, Vantage::FreeCameraInput{.Surge = 5, .Yaw = 5}, seconds);
    });
    const float radius = 10 / MathHelper::PiOver2;
    CHECK(camera.getPosition() == Near(Vector3(-radius, 0, -radius)));
    CHECK(camera.getForward() == Near(Vector3::Left));
}

TEST_CASE("A chase camera's offset turns with the player", "[Camera3D]") {
    Camera3D camera;
    auto chase = Vantage::ChaseCameraController::OverTheShoulder();
    chase.Update(camera, {100, 0, 0}, MathHelper::PiOver2, 0);
    CHECK(camera.getPosition() == Near(Vector3(105, 2.4f, -0.8f)));
    CHECK(camera.getForward() == Near(Vector3(-std::cos(0.15f), -std::sin(0.15f), 0)));
    chase.Cut();
    chase.Update(camera, Vector3::Zero, 0, Step);
    CHECK(camera.getPosition() == Near(chase.Offset));

    Vantage::ChaseCameraController::FirstPerson().Update(camera, {1, 0, 2}, MathHelper::Pi, Step);
    CHECK(camera.getPosition() == Near(Vector3(1, 1.7f, 2)));
    CHECK(camera.getForward() == Near(Vector3::Backward));
}

TEST_CASE("A chase camera lags in position and yaw alike at any frame rate", "[Camera3D]") {
    Camera3D camera;
    Vantage::ChaseCameraController chase;
    chase.PositionRate = 5;
    chase.YawRate = 1;
    chase.Update(camera, Vector3::Zero, 3, 0);
    ForOneSecond(GENERATE(30, 60, 240), [&](float seconds) { chase.Update(camera, {100, 0, 0}, -3, seconds); });
    CHECK(camera.getPosition() == Near(Vector3(99.33f, 0, 0)));
    const float yaw = 3 + (MathHelper::TwoPi - 6) * (1 - std::exp(-1.0f));
    CHECK(camera.getForward() == Near(Vector3(-std::sin(yaw), 0, -std::cos(yaw)), 1e-4f));
    CHECK_THROWS_AS(chase.Update(camera, Vector3::Zero, NaN, Step), std::invalid_argument);
}
