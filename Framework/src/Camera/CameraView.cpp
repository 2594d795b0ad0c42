#include "Vantage/Detail/CameraView.hpp"

#include <cmath>

#include "Camera/Geometry.hpp"
#include "Camera/Leeway.hpp"

namespace Vantage::Detail {
namespace {
/// No float is exactly a quarter turn, so the sine or cosine that should be zero is made so.
double WithoutDust(double value) { return std::abs(value) < 5e-7 ? 0 : value; }

double LongerAxis(Vector2d v) { return std::max(std::abs(v.X), std::abs(v.Y)); }

/// A roll swings the corners outward. Bounds that hold the level view but not the rolled one allow none.
double AllowedRoll(const CameraPose& pose, Vector2d pixels, const std::optional<RectangleF>& bounds) {
    if (pose.Shake.Roll == 0 || !bounds) return pose.Shake.Roll;
    const Leeway level(bounds, ViewAxes(pose), pixels), rolled(bounds, ViewAxes(pose, pose.Shake.Roll), pixels);
    const bool losesRoom = (level.X.HasRoom && !rolled.X.HasRoom) || (level.Y.HasRoom && !rolled.Y.HasRoom);
    return losesRoom ? 0 : pose.Shake.Roll;
}

Vector2d ShakenCentre(Vector2d centre, Vector2d offset, const ViewAxes& axes, const Leeway& leeway) {
    const Vector2d rest(leeway.X.Confine(centre.X), leeway.Y.Confine(centre.Y));
    const Vector2d thrown = rest + axes.ToWorld(offset);
    const Vector2d reflected(leeway.X.Reflect(thrown.X), leeway.Y.Reflect(thrown.Y));
    if (reflected == thrown) return thrown;

    // An edge that lies aslant on the screen can reflect both axes of the offset onto one.
    const double asked = LongerAxis(offset), got = LongerAxis(axes.ToScreen(reflected - rest));
    return got > asked ? rest + (reflected - rest) * (asked / got) : reflected;
}

/// Moves a centre far enough from the edges that rounding it to a pixel cannot take the view past them.
Vector2d ClearOfEdges(Vector2d centre, const ViewAxes& axes, Vector2d pixels, const RectangleF& bounds) {
    const Leeway exact(bounds, axes, pixels), narrowed(bounds, axes, pixels + Vector2d(0.98, 0.98));
    const Vector2d oddHalf = axes.ToWorld(NearestPixel(pixels * 0.5) - pixels * 0.5);
    const Vector2d moved = narrowed.Clamp(centre - oddHalf) + oddHalf;
    return {exact.X.HasRoom ? moved.X : centre.X, exact.Y.HasRoom ? moved.Y : centre.Y};
}
}  // namespace

ViewAxes::ViewAxes(const CameraPose& pose, double roll) {
    const double angle = pose.Rotation + roll;
    const double cosine = angle == 0 ? 1 : WithoutDust(std::cos(angle));
    const double sine = angle == 0 ? 0 : WithoutDust(std::sin(angle));
    // Rounded as the matrix will be. Far from the origin, the translation must cancel exactly these numbers.
    ScreenX = (Vector2d(cosine, sine) * pose.Zoom * pose.Scale.X).ToVector2();
    ScreenY = (Vector2d(-sine, cosine) * pose.Zoom * pose.Scale.Y).ToVector2();

    const double inverse = 1 / (ScreenX.X * ScreenY.Y - ScreenX.Y * ScreenY.X);
    WorldX = Vector2d(ScreenY.Y, -ScreenX.Y) * inverse;
    WorldY = Vector2d(-ScreenY.X, ScreenX.X) * inverse;
}

Vector2d ViewAxes::Reach(Vector2d pixels) const {
    const auto along = [&](Vector2d row) { return (std::abs(row.X) * pixels.X + std::abs(row.Y) * pixels.Y) / 2; };
    return {along(WorldX), along(WorldY)};
}

CameraView::CameraView(const CameraPose& pose, Vector2d pixels, const std::optional<RectangleF>& bounds, bool snap)
    : Shake{{}, AllowedRoll(pose, pixels, bounds)}, Axes(pose, Shake.Roll) {
    Vector2d centre = pose.Position + Axes.ToWorld(pose.Nudge);
    if (pose.Shake != Jolt{}) centre = ShakenCentre(centre, pose.Shake.Offset, Axes, Leeway(bounds, Axes, pixels));
    if (snap && bounds) centre = ClearOfEdges(centre, Axes, pixels, *bounds);
    Shake.Offset = Axes.ToScreen(centre - pose.Position);

    // Each term is rounded alone, so that the camera and a sprite that it follows cross to the next pixel together.
    const Vector2d middle = pixels * 0.5, scrolled = Axes.ToScreen(centre);
    Origin = snap ? NearestPixel(middle) - NearestPixel(scrolled) : middle - scrolled;
}
}  // namespace Vantage::Detail
