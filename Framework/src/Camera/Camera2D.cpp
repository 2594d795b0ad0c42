// A camera's settings, and the moves that change its view.
#include "Vantage/Camera2D.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Camera/Leeway.hpp"

namespace Vantage {
using Detail::ArgumentCheck;
using Detail::CameraPose;
using Detail::Leeway;
using Detail::Vector2d;
using Detail::ViewAxes;
using Xna::Vector2;
using Xna::Graphics::Viewport;

namespace {
constexpr float DefaultMinZoom = 0.1f;
}  // namespace

Camera2D::Camera2D(int viewportWidth, int viewportHeight) : Camera2D(Viewport(0, 0, viewportWidth, viewportHeight)) {}

Camera2D::Camera2D(const Viewport& viewport) : viewport_(viewport) {
    ArgumentCheck("Camera2D").NotEmpty("the viewport", viewport);
}

Camera2D Camera2D::Identity(const Viewport& viewport) {
    Camera2D camera(viewport);
    camera.MoveTo(camera.ViewportSize() * 0.5);
    return camera;
}

bool Camera2D::operator==(const Camera2D& other) const {
    return pose_ == other.pose_ && viewport_.getBoundsProperty() == other.viewport_.getBoundsProperty() &&
           zoomLimits_ == other.zoomLimits_ && bounds_ == other.bounds_ && pixelSnap_ == other.pixelSnap_ &&
           IsShaking() == other.IsShaking();
}

void Camera2D::setViewport(const Viewport& viewport) {
    ArgumentCheck("Camera2D::setViewport").NotEmpty("the viewport", viewport);
    viewport_ = viewport;
    Changed();
}

void Camera2D::setPositionProperty(Vector2 position) {
    ArgumentCheck("Camera2D::setPositionProperty").Finite("the position", position);
    MoveTo(position);
}

void Camera2D::setZoom(float zoom) {
    ArgumentCheck("Camera2D::setZoom").Finite("the zoom", zoom);
    pose_.Zoom = WithinZoomLimits(zoom, DefaultMinZoom);
    Changed();
}

void Camera2D::setRotation(float rotation) {
    ArgumentCheck("Camera2D::setRotation").Finite("the rotation", rotation);
    pose_.Rotation = rotation;
    Changed();
}

void Camera2D::setScale(Vector2 scale) {
    ArgumentCheck("Camera2D::setScale").Positive("the scale", scale);
    pose_.Scale = Detail::UsableScale(scale);
    Changed();
}

float Camera2D::getMinZoom() const { return zoomLimits_ ? zoomLimits_->Min : DefaultMinZoom; }

float Camera2D::getMaxZoom() const { return zoomLimits_ ? zoomLimits_->Max : Detail::LargestZoom; }

void Camera2D::setZoomLimits(float min, float max) {
    const ArgumentCheck check("Camera2D::setZoomLimits");
    check.Positive("the range", Vector2(min, max));
    if (min > max) check.Refuse("the range", {min, max}, "given with its smaller end first");
    zoomLimits_ = ZoomLimits{Detail::UsableZoom(min), Detail::UsableZoom(max)};
    setZoom(pose_.Zoom);
}

void Camera2D::setBounds(std::optional<RectangleF> bounds) {
    if (bounds) ArgumentCheck("Camera2D::setBounds").NotEmpty("the rectangle", *bounds);
    bounds_ = bounds;
    Changed();
}

void Camera2D::setPixelSnap(bool snap) {
    pixelSnap_ = snap;
    Changed();
}

void Camera2D::Pan(Vector2 screenDelta) {
    ArgumentCheck("Camera2D::Pan").Finite("the move", screenDelta);
    if (screenDelta != Vector2::Zero) MoveTo(pose_.Position + ViewAxes(pose_).ToWorld(screenDelta));
}

void Camera2D::ZoomAt(Vector2 screen, float factor) {
    const ArgumentCheck check("Camera2D::ZoomAt");
    check.Finite("the point", screen);
    check.Finite("the factor", factor);
    CameraPose next = pose_;
    // Frame may have gone below the default limit, and zooming from there must not jump back up to it.
    next.Zoom = WithinZoomLimits(double{pose_.Zoom} * factor, std::min(pose_.Zoom, DefaultMinZoom));
    PivotAbout(screen, next);
}

void Camera2D::ZoomAt(Vector2 screen, Vector2 factor) {
    const ArgumentCheck check("Camera2D::ZoomAt");
    check.Finite("the point", screen);
    check.Positive("the factor", factor);
    CameraPose next = pose_;
    next.Scale = Detail::UsableScale(Vector2d(pose_.Scale) * factor);
    PivotAbout(screen, next);
}

void Camera2D::RotateAt(Vector2 screen, float radians) {
    const ArgumentCheck check("Camera2D::RotateAt");
    check.Finite("the point", screen);
    check.Finite("the angle", radians);
    CameraPose next = pose_;
    if (radians != 0) next.Rotation = static_cast<float>(Detail::WrapTurn(double{pose_.Rotation} + radians));
    PivotAbout(screen, next);
}

bool Camera2D::Frame(const RectangleF& world) {
    ArgumentCheck("Camera2D::Frame").NotEmpty("the rectangle", world);
    const auto [a, b, c, d] = Detail::CornersOf(world);
    return Frame(std::array{a.ToVector2(), b.ToVector2(), c.ToVector2(), d.ToVector2()}, 0);
}

bool Camera2D::Frame(std::span<const Vector2> points, float margin) {
    const ArgumentCheck check("Camera2D::Frame");
    check.NotNegative("the margin", margin);
    if (points.empty()) check.Refuse("the number of points", {0}, "at least 1");
    for (const Vector2 point : points) check.Finite("a point", point);

    const auto onScreen = [&] {  // The box around the points, in pixels from the middle of the viewport.
        const ViewAxes axes(pose_);
        Detail::PointBox box;
        for (const Vector2 point : points) box.Add(axes.ToScreen(point - pose_.Position));
        return box;
    };
    const Vector2d viewport = ViewportSize();
    const Vector2d space = viewport - ClampEach(Vector2d(margin, margin) * 2, viewport * 0.9);
    const Detail::PointBox before = onScreen();
    const Vector2d centre = pose_.Position + ViewAxes(pose_).ToWorld(before.getCentre());
    const double overflow = std::max(before.getSize().X / space.X, before.getSize().Y / space.Y);
    if (overflow > 0) pose_.Zoom = WithinZoomLimits(pose_.Zoom / overflow, Detail::SmallestZoom);
    MoveTo(centre);

    const Detail::PointBox after = onScreen();
    const Vector2d edge = viewport * 0.5 + Vector2d(0.01, 0.01);
    return ClampEach(after.Low, edge) == after.Low && ClampEach(after.High, edge) == after.High;
}

void Camera2D::ClampToWorld(int worldWidth, int worldHeight) {
    ClampToWorld({0, 0, static_cast<float>(worldWidth), static_cast<float>(worldHeight)});
}

void Camera2D::ClampToWorld(const RectangleF& world) {
    ArgumentCheck("Camera2D::ClampToWorld").NotEmpty("the world", world);
    Confine(Leeway(world, ViewAxes(pose_), ViewportSize()));
    Changed();
}

void Camera2D::CopyView(const Camera2D& other) {
    pose_.Zoom = WithinZoomLimits(other.pose_.Zoom, Detail::SmallestZoom);
    pose_.Scale = other.pose_.Scale;
    pose_.Rotation = other.pose_.Rotation;
    MoveTo(other.pose_.Position, other.pose_.Nudge);
}

Vector2d Camera2D::ViewportCorner() const { return Vector2d(viewport_.getXProperty(), viewport_.getYProperty()); }

Vector2d Camera2D::ViewportSize() const { return Detail::SizeOf(viewport_); }

float Camera2D::WithinZoomLimits(double zoom, float defaultMin) const {
    return static_cast<float>(std::clamp<double>(zoom, zoomLimits_ ? zoomLimits_->Min : defaultMin, getMaxZoom()));
}

void Camera2D::PivotAbout(Vector2 screen, const CameraPose& next) {
    if (next == pose_) return;
    const Vector2d fromMiddle = screen - ViewportCorner() - ViewportSize() * 0.5;
    const Vector2d slip = ViewAxes(pose_).ToWorld(fromMiddle) - ViewAxes(next).ToWorld(fromMiddle);
    pose_ = next;
    pose_.Position = pose_.Position + slip;
    placed_ = placed_ || slip != Vector2d();
    Changed();
}

void Camera2D::MoveTo(Vector2d position, Vector2d nudge) {
    if (!placed_) stepStart_.reset();  // The first frame does not slide in from the origin.
    pose_.Position = position;
    pose_.Nudge = nudge;
    placed_ = true;
    Changed();
}

void Camera2D::Confine(const Leeway& allowed) {
    const Vector2d position = allowed.Clamp(pose_.Position);
    if (!pixelSnap_) pose_.Nudge = {};
    if (pose_.Nudge != Vector2d()) {
        const ViewAxes axes(pose_);
        const Vector2d shown = pose_.Position + axes.ToWorld(pose_.Nudge), kept = allowed.Clamp(shown);
        if (kept != shown || position != pose_.Position) pose_.Nudge = axes.ToScreen(kept - position);
    }
    pose_.Position = position;
    view_.reset();
}

void Camera2D::Changed() { Confine(bounds_ ? Leeway(bounds_, ViewAxes(pose_), ViewportSize()) : Leeway()); }
}  // namespace Vantage
