#pragma once
#include <optional>

#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "Microsoft/Xna/Framework/Ray.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// What a perspective camera takes in.
struct Lens {
    /// The angle from the bottom of the view to its top, in radians, between 0 and pi.
    float FieldOfView = Xna::MathHelper::PiOver4;
    ///@{
    /// The distances between which things are drawn, where 0 < NearPlane < FarPlane.
    float NearPlane = 0.1f, FarPlane = 1000;
    ///@}
};

/// A perspective view of a 3D world, with XNA's axes: it starts at the origin, facing -Z, with +Y up.
/// A plain value. NaN, infinity, an empty viewport or an impossible lens throws std::invalid_argument.
class Camera3D {
public:
    /// Looks through 800 x 480 pixels, XNA's default back buffer.
    Camera3D() = default;
    /// Looks through a viewport, which may lie anywhere on the screen.
    explicit Camera3D(const Xna::Graphics::Viewport& viewport) { setViewport(viewport); }

    ///@{
    /// The part of the screen that the camera fills. It gives the projection its shape.
    [[nodiscard]] const Xna::Graphics::Viewport& getViewport() const { return viewport_; }
    void setViewport(const Xna::Graphics::Viewport& viewport);
    ///@}
    ///@{
    /// The field of view and the range of distances.
    [[nodiscard]] const Lens& getLens() const { return lens_; }
    void setLens(const Lens& lens);
    ///@}
    ///@{
    /// Where the eye is.
    [[nodiscard]] Xna::Vector3 getPosition() const { return position_; }
    void setPosition(Xna::Vector3 position);
    ///@}
    ///@{
    /// The turn from facing -Z. It is normalised when set, so it must not be zero.
    [[nodiscard]] Xna::Quaternion getOrientation() const { return orientation_; }
    void setOrientation(Xna::Quaternion orientation);
    ///@}
    ///@{
    /// The camera's own axes in the world, each of length 1.
    [[nodiscard]] Xna::Vector3 getForward() const {
        return Xna::Vector3::Transform(Xna::Vector3::Forward, orientation_);
    }
    [[nodiscard]] Xna::Vector3 getRight() const { return Xna::Vector3::Transform(Xna::Vector3::Right, orientation_); }
    [[nodiscard]] Xna::Vector3 getUp() const { return Xna::Vector3::Transform(Xna::Vector3::Up, orientation_); }
    ///@}

    /// Faces a point, with the top of the view towards `up`. Straight up or down works too; the eye's own position
    /// changes nothing.
    void LookAt(Xna::Vector3 target, Xna::Vector3 up = Xna::Vector3::Up);
    /// Turns about an axis of the world, anticlockwise as seen from its tip. The axis must not be zero.
    void Turn(Xna::Vector3 axis, float radians);
    /// A camera `amount` of the way between two, clamped to [0, 1], with `to`'s viewport. Use it for a transition, or
    /// to draw between two updates.
    [[nodiscard]] static Camera3D Lerp(const Camera3D& from, const Camera3D& to, float amount);

    ///@{
    /// The matrices that an effect needs.
    [[nodiscard]] Xna::Matrix getView() const;
    [[nodiscard]] Xna::Matrix getProjection() const;
    ///@}
    /// The ray from the eye through a screen point, such as the mouse. Its direction has length 1.
    [[nodiscard]] Xna::Ray ScreenToRay(Xna::Vector2 screen) const;
    /// Where a world point lands on the screen, or nothing if it is not in front of the eye.
    [[nodiscard]] std::optional<Xna::Vector2> WorldToScreen(Xna::Vector3 world) const;

private:
    [[nodiscard]] float FocalLength() const;

    Xna::Graphics::Viewport viewport_{0, 0, 800, 480};
    Lens lens_;
    Xna::Vector3 position_;
    Xna::Quaternion orientation_ = Xna::Quaternion::Identity;
};
}  // namespace Vantage
