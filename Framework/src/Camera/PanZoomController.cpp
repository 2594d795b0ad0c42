#include "Vantage/PanZoomController.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Input/KeyAxis.hpp"
#include "Math/Points.hpp"

namespace Vantage {
using Xna::Vector2;
using Xna::Input::Touch::TouchLocation;
using Xna::Input::Touch::TouchLocationState;

namespace {
constexpr double WheelNotch = 120;
constexpr double FlingMemory = 25;  // Per second: a fling's speed is that of the drag's last few frames.
constexpr float SlowestGlide = 2;   // Pixels a second.

Vector2 OnCameraScreen(const PanZoomInput& input, Vector2 point) {
    return input.Screen ? input.Screen->ToVirtual(point) : point;
}

Vector2 CursorOf(const PanZoomInput& input) {
    return OnCameraScreen(input, AsVector({input.Mouse.getXProperty(), input.Mouse.getYProperty()}));
}

Vector2 MiddleOf(const Camera2D& camera) { return Detail::AreaOf(camera.getViewport()).getCenter(); }

bool IsOver(const Camera2D& camera, Vector2 point) { return Detail::AreaOf(camera.getViewport()).Contains(point); }
}  // namespace

void PanZoomController::Update(Camera2D& camera, const PanZoomInput& input, float seconds) {
    const Detail::ArgumentCheck check("PanZoomController::Update");
    check.NotNegative("the time", seconds);
    check.Positive("WheelStep", WheelStep);
    check.NotNegative("WheelSmoothing", WheelSmoothing);
    check.NotNegative("Inertia", Inertia);
    check.Finite("PanSpeed", PanSpeed);
    check.Finite("TurnSpeed", TurnSpeed);
    check.Positive("ZoomSpeed", ZoomSpeed);

    if (IsDragging()) {
        Drag(camera, input, seconds);
        TakeHold(camera, input);
    } else {
        TakeHold(camera, input);
        Glide(camera, seconds);
    }
    Wheel(camera, input, seconds);
    Steer(camera, input, seconds);
    lastMouse_ = input.Mouse;
}

void PanZoomController::Stop() {
    velocity_ = Vector2::Zero;
    notchesLeft_ = 0;
}

/// Moves the world with the grips, and drops those that have let go.
void PanZoomController::Drag(Camera2D& camera, const PanZoomInput& input, float seconds) {
    std::array<Vector2, 2> from, to;
    std::size_t count = 0;
    for (std::optional<Grip>& grip : grips_) {
        if (!grip) continue;
        TouchLocation touch;
        if (grip->TouchId && !input.Touches.FindById(*grip->TouchId, touch)) {
            grip.reset();
            continue;
        }
        from[count] = grip->Position;
        grip->Position = grip->TouchId ? OnCameraScreen(input, touch.getPositionProperty()) : CursorOf(input);
        to[count++] = grip->Position;
        const bool lifted = touch.getStateProperty() == TouchLocationState::Released;
        if (grip->TouchId ? lifted : !IsDragButtonDown(input.Mouse)) grip.reset();
    }
    if (count == 0) return;

    const Vector2 centre = (to[0] + to[count - 1]) / 2, move = (from[0] + from[count - 1]) / 2 - centre;
    camera.Pan(move);
    if (count == 2) Pinch(camera, centre, from[1] - from[0], to[1] - to[0]);
    if (seconds > 1e-6f) {
        velocity_ =
            Vector2::Lerp(velocity_, move / seconds, static_cast<float>(Detail::ShareClosed(FlingMemory, seconds)));
    }
}

void PanZoomController::Pinch(Camera2D& camera, Vector2 centre, Vector2 spanBefore, Vector2 span) const {
    if (spanBefore.Length() < 1 || span.Length() < 1) return;  // Fingers that meet have no size or direction.
    Zoom(camera, centre, span.Length() / spanBefore.Length());
    if (TwistTurns) camera.RotateAt(centre, std::atan2(spanBefore.Y, spanBefore.X) - std::atan2(span.Y, span.X));
}

/// Adds the fingers, or the mouse, that have just been pressed in the viewport.
void PanZoomController::TakeHold(const Camera2D& camera, const PanZoomInput& input) {
    const auto take = [&](const Grip& grip) {
        if (!IsOver(camera, grip.Position)) return;
        // A touch screen may report its first finger as the mouse too, so fingers and mouse never hold at once.
        if (grips_[0] && (!grips_[0]->TouchId || grips_[0]->TouchId == grip.TouchId)) grips_[0].reset();
        std::optional<Grip>& hand = grips_[0] ? grips_[1] : grips_[0];
        if (!hand) hand = grip;
        velocity_ = Vector2::Zero;
    };
    for (const TouchLocation& touch : input.Touches) {
        if (touch.getStateProperty() != TouchLocationState::Pressed) continue;
        take({touch.getIdProperty(), OnCameraScreen(input, touch.getPositionProperty())});
    }
    const bool pressed = IsDragButtonDown(input.Mouse) && !(lastMouse_ && IsDragButtonDown(*lastMouse_));
    if (pressed && !IsDragging()) take({std::nullopt, CursorOf(input)});
}

void PanZoomController::Glide(Camera2D& camera, float seconds) {
    if (Inertia == 0 || velocity_.Length() < SlowestGlide) {
        velocity_ = Vector2::Zero;
        return;
    }
    const Vector2 lost = velocity_ * static_cast<float>(Detail::ShareClosed(1.0 / Inertia, seconds));
    camera.Pan(lost * Inertia);
    velocity_ -= lost;
}

void PanZoomController::Wheel(Camera2D& camera, const PanZoomInput& input, float seconds) {
    const int total = input.Mouse.getScrollWheelValueProperty();
    const double turned = static_cast<double>(total) - (lastMouse_ ? lastMouse_->getScrollWheelValueProperty() : total);
    if (turned != 0 && IsOver(camera, CursorOf(input))) {
        notchesLeft_ += turned / WheelNotch;
        wheelPoint_ = ZoomAtCursor ? CursorOf(input) : MiddleOf(camera);
    }
    const bool easing = WheelSmoothing > 0 && std::abs(notchesLeft_) > 1e-3;
    const double notches = notchesLeft_ * (easing ? Detail::ShareClosed(1.0 / WheelSmoothing, seconds) : 1);
    notchesLeft_ -= notches;
    Zoom(camera, wheelPoint_, std::pow(WheelStep, notches));
}

void PanZoomController::Steer(Camera2D& camera, const PanZoomInput& input, float seconds) const {
    const auto axis = [&](Xna::Input::Keys less, Xna::Input::Keys more) {
        return Detail::KeyAxis(input.Keyboard, less, more) * seconds;
    };
    const Vector2 cursor = CursorOf(input), middle = MiddleOf(camera);
    const std::optional<Grip>& grip = grips_[0] ? grips_[0] : grips_[1];
    const bool atCursor = ZoomAtCursor && input.Mouse != Xna::Input::MouseState() && IsOver(camera, cursor);
    camera.Pan(Vector2(axis(Left, Right), axis(Up, Down)) * PanSpeed);
    camera.RotateAt(grip ? grip->Position : middle, axis(TurnLeft, TurnRight) * TurnSpeed);
    Zoom(camera, atCursor ? cursor : middle, std::pow(ZoomSpeed, axis(ZoomOut, ZoomIn)));
}

void PanZoomController::Zoom(Camera2D& camera, Vector2 about, double factor) const {
    if (factor == 1) return;
    if (Axes == ZoomAxes::Both) return camera.ZoomAt(about, Detail::UsableZoom(factor));

    // The camera limits only its zoom, so one axis is held to the same limits here.
    const double now = double{camera.getZoom()} * (Axes == ZoomAxes::X ? camera.getScale().X : camera.getScale().Y);
    const float allowed = Detail::UsableZoom(
        std::clamp(factor, std::min(camera.getMinZoom() / now, 1.0), std::max(camera.getMaxZoom() / now, 1.0)));
    camera.ZoomAt(about, Axes == ZoomAxes::X ? Vector2(allowed, 1) : Vector2(1, allowed));
}

bool PanZoomController::IsDragButtonDown(const Xna::Input::MouseState& mouse) const {
    constexpr auto pressed = Xna::Input::ButtonState::Pressed;
    return (DragWithLeft && mouse.getLeftButtonProperty() == pressed) ||
           (DragWithMiddle && mouse.getMiddleButtonProperty() == pressed) ||
           (DragWithRight && mouse.getRightButtonProperty() == pressed);
}
}  // namespace Vantage
