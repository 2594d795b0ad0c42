#pragma once
#include <array>
#include <optional>

#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Microsoft/Xna/Framework/Input/Keys.hpp"
#include "Microsoft/Xna/Framework/Input/MouseState.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchCollection.hpp"
#include "Vantage/Camera2D.hpp"
#include "Vantage/ScreenLayout.hpp"

namespace Vantage {
/// What a PanZoomController reads in one update. Leave out what the game does not use.
struct PanZoomInput {
    /// Mouse::GetState().
    Xna::Input::MouseState Mouse{};
    /// Keyboard::GetState().
    Xna::Input::KeyboardState Keyboard{};
    /// TouchPanel::GetState().
    Xna::Input::Touch::TouchCollection Touches{};
    /// The layout to map the mouse and touches through, if the camera is on a virtual screen.
    std::optional<ScreenLayout> Screen{};
};

/// The screen axes that zooming stretches.
enum class ZoomAxes {
    Both,  ///< Changes the camera's zoom.
    X,     ///< Changes its scale across the screen.
    Y      ///< Changes its scale down the screen.
};

/// Lets the user drag, zoom and turn a camera, as in a map or an editor. What is grabbed stays under the pointer.
/// Drags and wheel turns count only if they start in the camera's viewport, and keep to its bounds and zoom limits.
class PanZoomController {
public:
    ///@{
    /// The mouse buttons that drag.
    bool DragWithLeft = true, DragWithMiddle = true, DragWithRight = false;
    ///@}
    /// What one notch of the wheel multiplies the zoom by.
    float WheelStep = 1.12f;
    /// Whether the wheel and the zoom keys zoom about the cursor, or about the middle of the viewport.
    bool ZoomAtCursor = true;
    /// Seconds in which the zoom makes up most of a notch. With 0 it jumps.
    float WheelSmoothing = 0;
    /// Seconds in which a view that was let go while moving loses most of its speed. With 0 it stops dead.
    float Inertia = 0;
    /// What the wheel, the zoom keys and a pinch stretch.
    ZoomAxes Axes = ZoomAxes::Both;
    /// Whether twisting two fingers turns the camera.
    bool TwistTurns = false;
    ///@{
    /// The keys. Keys::None switches one off.
    Xna::Input::Keys Left = Xna::Input::Keys::Left, Right = Xna::Input::Keys::Right;
    Xna::Input::Keys Up = Xna::Input::Keys::Up, Down = Xna::Input::Keys::Down;
    Xna::Input::Keys TurnLeft = Xna::Input::Keys::Q, TurnRight = Xna::Input::Keys::E;
    Xna::Input::Keys ZoomIn = Xna::Input::Keys::OemPlus, ZoomOut = Xna::Input::Keys::OemMinus;
    ///@}
    ///@{
    /// What the keys do in a second: pixels panned, radians turned, and the factor zoomed by.
    float PanSpeed = 300, TurnSpeed = 1.2f, ZoomSpeed = 3;
    ///@}

    /// Applies one update's input. Throws std::invalid_argument if the time or a field is not a usable number.
    void Update(Camera2D& camera, const PanZoomInput& input, float seconds);
    /// True while a button or a finger holds the world.
    [[nodiscard]] bool IsDragging() const { return grips_[0] || grips_[1]; }
    /// Ends any glide or smoothed zoom, as when the game moves the camera itself.
    void Stop();

private:
    /// A finger, or the mouse if it has no id, that holds the world.
    struct Grip {
        std::optional<int> TouchId;
        Xna::Vector2 Position;
    };

    void Drag(Camera2D& camera, const PanZoomInput& input, float seconds);
    void Pinch(Camera2D& camera, Xna::Vector2 centre, Xna::Vector2 spanBefore, Xna::Vector2 span) const;
    void TakeHold(const Camera2D& camera, const PanZoomInput& input);
    void Glide(Camera2D& camera, float seconds);
    void Wheel(Camera2D& camera, const PanZoomInput& input, float seconds);
    void Steer(Camera2D& camera, const PanZoomInput& input, float seconds) const;
    void Zoom(Camera2D& camera, Xna::Vector2 about, double factor) const;
    [[nodiscard]] bool IsDragButtonDown(const Xna::Input::MouseState& mouse) const;

    std::array<std::optional<Grip>, 2> grips_;
    std::optional<Xna::Input::MouseState> lastMouse_;
    Xna::Vector2 velocity_;  // Of the camera, in pixels a second.
    double notchesLeft_ = 0;
    Xna::Vector2 wheelPoint_;
};
}  // namespace Vantage
