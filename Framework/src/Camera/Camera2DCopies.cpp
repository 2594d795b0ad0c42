// Cameras made from other cameras: parallax layers, magnified views and blends.
#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Vantage/Camera2D.hpp"

namespace Vantage {
using Detail::ArgumentCheck;
using Detail::CameraPose;
using Detail::Vector2d;
using Xna::Vector2;
using Xna::Graphics::Viewport;

namespace {
CameraPose BlendPoses(const CameraPose& a, const CameraPose& b, double amount) {
    const auto line = [&](Vector2d from, Vector2d to) { return from + (to - from) * amount; };
    const auto ratio = [&](double from, double to) { return static_cast<float>(from * std::pow(to / from, amount)); };
    return {line(a.Position, b.Position),
            ratio(a.Zoom, b.Zoom),
            {ratio(a.Scale.X, b.Scale.X), ratio(a.Scale.Y, b.Scale.Y)},
            static_cast<float>(Detail::TurnTowards(a.Rotation, b.Rotation, amount)),
            {line(a.Shake.Offset, b.Shake.Offset), std::lerp(a.Shake.Roll, b.Shake.Roll, amount)},
            line(a.Nudge, b.Nudge)};
}

std::optional<RectangleF> BlendBounds(const std::optional<RectangleF>& a, const std::optional<RectangleF>& b,
                                      float amount) {
    return a && b ? std::optional(Detail::LerpArea(*a, *b, amount)) : std::nullopt;
}

/// The pixel that a snapped view has scrolled to, part of the way through a step. As much of the move as it shares with
/// its target is made when the target crosses a pixel, so that neither the world nor the target ever steps back.
double ScrollInStep(double from, double to, double targetFrom, double targetTo, double amount) {
    using Detail::NearestPixel;
    const double move = NearestPixel(to) - NearestPixel(from), lead = NearestPixel(targetTo) - NearestPixel(targetFrom);
    const double leadSoFar = NearestPixel(std::lerp(targetFrom, targetTo, amount)) - NearestPixel(targetFrom);
    const double shared = std::clamp(move, std::min(lead, 0.0), std::max(lead, 0.0));
    return NearestPixel(from) + (shared == 0 ? 0 : NearestPixel(shared * leadSoFar / lead)) +
           NearestPixel((move - shared) * amount);
}

Xna::Rectangle BlendPixelAreas(const Xna::Rectangle& a, const Xna::Rectangle& b, double amount) {
    const auto line = [&](double from, double to) {
        return static_cast<int>(std::lround(std::lerp(from, to, amount)));
    };
    return {line(a.X, b.X), line(a.Y, b.Y), line(a.Width, b.Width), line(a.Height, b.Height)};
}
}  // namespace

Camera2D Camera2D::WithParallax(Vector2 factor) const { return WithParallax(factor, Vector2::Zero); }

Camera2D Camera2D::WithParallax(Vector2 factor, Vector2 origin) const {
    const ArgumentCheck check("Camera2D::WithParallax");
    check.Finite("the factor", factor);
    check.Finite("the origin", origin);

    // The world's bounds mean nothing to a layer, so it takes the shake as they have left it.
    const auto moveToLayer = [&](CameraPose& pose, const Detail::CameraView& view) {
        pose.Position = origin + (pose.Position - origin) * factor;
        pose.Shake = {view.Axes.ToScreen(view.Axes.ToWorld(view.Shake.Offset) * factor), view.Shake.Roll};
        pose.Nudge = {};
    };
    Camera2D layer = *this;
    moveToLayer(layer.pose_, View());
    if (std::optional<StepStart>& start = layer.stepStart_) {
        moveToLayer(start->Pose, {start->Pose, ViewportSize(), start->Bounds, pixelSnap_});
        start = StepStart{start->Pose, std::nullopt, std::nullopt};
    }
    layer.setBounds(std::nullopt);
    return layer;
}

Camera2D Camera2D::Magnified(const Viewport& viewport, Vector2 magnification) const {
    const ArgumentCheck check("Camera2D::Magnified");
    check.NotEmpty("the viewport", viewport);
    check.Positive("the magnification", magnification);

    // A nudge that was made for larger pixels than these would make the view scroll by the large ones.
    const bool fineEnough = follower_.getLagStep() * std::min(magnification.X, magnification.Y) < 1.5f;
    const auto magnify = [&](CameraPose& pose) {
        pose.Scale = Detail::UsableScale(Vector2d(pose.Scale) * magnification);
        pose.Shake.Offset = pose.Shake.Offset * magnification;
        pose.Nudge = fineEnough ? pose.Nudge * magnification : Vector2d();
    };
    Camera2D larger = *this;
    magnify(larger.pose_);
    if (larger.stepStart_) {
        magnify(larger.stepStart_->Pose);
        larger.stepStart_->Target.reset();  // The lag step is not in these pixels.
    }
    larger.setViewport(viewport);
    return larger;
}

Camera2D Camera2D::Steadied() const {
    Camera2D plain = *this;
    plain.StopShaking();
    plain.setPixelSnap(false);
    return plain;
}

Camera2D Camera2D::Lerp(const Camera2D& from, const Camera2D& to, float amount) {
    ArgumentCheck("Camera2D::Lerp").Finite("the amount", amount);
    if (amount <= 0) return from;
    if (amount >= 1) return to;

    Camera2D between = to;
    between.pose_ = BlendPoses(from.pose_, to.pose_, amount);
    between.viewport_.setBoundsProperty(
        BlendPixelAreas(from.viewport_.getBoundsProperty(), to.viewport_.getBoundsProperty(), amount));
    between.bounds_ = BlendBounds(from.bounds_, to.bounds_, amount);
    between.MoveTo(between.pose_.Position, between.pose_.Nudge);
    return between;
}

Camera2D Camera2D::Interpolated(float blend) const {
    ArgumentCheck("Camera2D::Interpolated").Finite("the blend", blend);
    if (!stepStart_ || blend >= 1) return *this;

    blend = std::max(blend, 0.0f);
    Camera2D drawn = *this;
    drawn.pose_ = BlendPoses(stepStart_->Pose, pose_, blend);
    if (stepStart_->Bounds) drawn.bounds_ = BlendBounds(stepStart_->Bounds, bounds_, blend);  // Rooms slide them.

    const double lagStep = std::min(follower_.getLagStep(), 1.0f);  // No coarser than a pixel.
    if (const std::optional<Vector2d>& target = follower_.getTarget(); lagStep > 0 && stepStart_->Target && target) {
        const Detail::ViewAxes axes(drawn.pose_);
        const auto inSteps = [&](Vector2d world, Vector2d nudge = {}) {
            return (axes.ToScreen(world) + nudge) * (1 / lagStep);
        };
        const Vector2d from = inSteps(stepStart_->Pose.Position, stepStart_->Pose.Nudge);
        const Vector2d to = inSteps(pose_.Position, pose_.Nudge);
        const Vector2d targetFrom = inSteps(*stepStart_->Target), targetTo = inSteps(*target);
        const Vector2d scroll(ScrollInStep(from.X, to.X, targetFrom.X, targetTo.X, blend),
                              ScrollInStep(from.Y, to.Y, targetFrom.Y, targetTo.Y, blend));
        drawn.pose_.Nudge = scroll * lagStep - axes.ToScreen(drawn.pose_.Position);
    }
    drawn.stepStart_.reset();
    drawn.Changed();
    return drawn;
}
}  // namespace Vantage
