// How a camera moves over time: following and shaking.
#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Camera/Leeway.hpp"
#include "Vantage/Camera2D.hpp"

namespace Vantage {
using Detail::ArgumentCheck;
using Xna::Vector2;

void Camera2D::Follow(Vector2 target, float seconds, const FollowSettings& settings) {
    const ArgumentCheck check("Camera2D::Follow");
    check.Finite("the target", target);
    check.NotNegative("the time", seconds);
    check.NotNegative("Rate", settings.Rate);
    check.NotNegative("DeadZone", settings.DeadZone);
    check.NotNegative("AxisRates", settings.AxisRates);
    check.Finite("Offset", settings.Offset);
    check.NotNegative("LookAhead", settings.LookAhead);
    check.NotNegative("LookAheadRate", settings.LookAheadRate);
    check.NotNegative("LookAheadLimit", settings.LookAheadLimit);
    check.NotNegative("LagStep", settings.LagStep);

    const Detail::ViewAxes axes(pose_);
    if (!placed_) MoveTo(target + axes.ToWorld(settings.Offset));
    const Detail::Leeway allowed(bounds_, axes, ViewportSize());
    const Detail::Follower::Situation before{pose_.Position, axes, ViewportSize(), allowed};
    pose_.Position = follower_.Step(before, target, seconds, settings);
    pose_.Nudge = follower_.KeepStep(before, pose_.Nudge, pose_.Position, target, pixelSnap_ ? settings.LagStep : 0);
    Confine(allowed);
}

void Camera2D::FollowRotation(float heading, float seconds, float rate) {
    const ArgumentCheck check("Camera2D::FollowRotation");
    check.Finite("the heading", heading);
    check.NotNegative("the time", seconds);
    check.NotNegative("the rate", rate);
    const double turned = Detail::TurnTowards(pose_.Rotation, heading, Detail::ShareClosed(rate, seconds));
    setRotation(static_cast<float>(Detail::WrapTurn(turned)));
}

void Camera2D::CutTo(Vector2 position) {
    ArgumentCheck("Camera2D::CutTo").Finite("the position", position);
    follower_ = {};
    stepStart_.reset();
    MoveTo(position);
}

void Camera2D::Shake(float intensity, float duration) {
    const ArgumentCheck check("Camera2D::Shake");
    check.NotNegative("the intensity", intensity);
    check.NotNegative("the duration", duration);
    shaker_.Shake(intensity, duration);
}

void Camera2D::AddTrauma(float amount) {
    ArgumentCheck("Camera2D::AddTrauma").Finite("the amount", amount);
    shaker_.AddTrauma(amount);
}

void Camera2D::Kick(Vector2 screenDelta) {
    ArgumentCheck("Camera2D::Kick").Finite("the kick", screenDelta);
    shaker_.Kick(screenDelta);
}

void Camera2D::StopShaking() {
    shaker_.Stop();
    if (stepStart_) stepStart_->Pose.Shake = {};
    Update(0);
}

void Camera2D::Update(float seconds) {
    ArgumentCheck("Camera2D::Update").NotNegative("the time", seconds);
    shaker_.Advance(seconds);
    const Detail::Jolt jolt = shaker_.getJolt();
    if (jolt == pose_.Shake) return;
    pose_.Shake = jolt;
    view_.reset();
}

void Camera2D::setShakeSettings(const ShakeSettings& settings) {
    const ArgumentCheck check("Camera2D::setShakeSettings");
    check.NotNegative("Scale", settings.Scale);
    check.NotNegative("TraumaOffset", settings.TraumaOffset);
    check.NotNegative("TraumaRoll", settings.TraumaRoll);
    check.NotNegative("TraumaFrequency", settings.TraumaFrequency);
    check.NotNegative("TraumaDecay", settings.TraumaDecay);
    check.NotNegative("KickRate", settings.KickRate);
    shaker_.Settings = settings;
    Update(0);
}
}  // namespace Vantage
