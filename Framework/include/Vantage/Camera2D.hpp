#pragma once
#include <array>
#include <optional>
#include <span>

#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Point.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Detail/CameraView.hpp"
#include "Vantage/Detail/Follower.hpp"
#include "Vantage/Detail/Shaker.hpp"
#include "Vantage/FollowSettings.hpp"
#include "Vantage/RectangleF.hpp"
#include "Vantage/ShakeSettings.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Pans, zooms and turns a 2D world. A plain value: it needs no window or device, and never allocates.
///
/// "Screen" means pixels of the surface that the viewport lies on, as Mouse gives them. Queries answer for the view
/// as it is drawn, shaken and snapped; moves work on the plain view, so neither leaks into the position.
///
/// A call that would change the camera throws std::invalid_argument, and changes nothing, if it is given NaN,
/// infinity, a negative time or an empty rectangle. Queries fill a cache, so give each thread its own copy.
class Camera2D {
public:
    /// Looks at the origin through 800 x 480 pixels, XNA's default back buffer.
    Camera2D() = default;
    /// Looks at the origin. Sizes are in pixels, and must be positive.
    Camera2D(int viewportWidth, int viewportHeight);
    /// Looks at the origin through a viewport, which may lie anywhere on the screen.
    explicit Camera2D(const Xna::Graphics::Viewport& viewport);
    /// The camera for which world units are the viewport's own pixels.
    [[nodiscard]] static Camera2D Identity(const Xna::Graphics::Viewport& viewport);

    /// True if view, viewport, limits, bounds and snapping are the same, and both or neither are shaking.
    [[nodiscard]] bool operator==(const Camera2D& other) const;

    ///@{
    /// The part of the screen that the camera fills. Set it again when the window changes size.
    [[nodiscard]] const Xna::Graphics::Viewport& getViewport() const { return viewport_; }
    void setViewport(const Xna::Graphics::Viewport& viewport);
    ///@}
    ///@{
    /// The world point shown at the centre of the viewport.
    [[nodiscard]] Xna::Vector2 getPositionProperty() const { return pose_.Position.ToVector2(); }
    void setPositionProperty(Xna::Vector2 position);
    ///@}
    ///@{
    /// Pixels to a world unit. A zoom past a limit, zero and less included, is clamped.
    [[nodiscard]] float getZoom() const { return pose_.Zoom; }
    void setZoom(float zoom);
    ///@}
    ///@{
    /// Radians. The camera turns clockwise as this grows, so the world seems to turn the other way.
    [[nodiscard]] float getRotation() const { return pose_.Rotation; }
    void setRotation(float rotation);
    ///@}
    ///@{
    /// Multiplies the zoom along each of the screen's axes. Both must be positive.
    [[nodiscard]] Xna::Vector2 getScale() const { return pose_.Scale; }
    void setScale(Xna::Vector2 scale);
    ///@}
    ///@{
    /// The range of the zoom, where 0 < min <= max. Until it is set, setZoom and ZoomAt stop at 0.1.
    [[nodiscard]] float getMinZoom() const;
    [[nodiscard]] float getMaxZoom() const;
    void setZoomLimits(float min, float max);
    ///@}
    ///@{
    /// A world rectangle that no corner of the view leaves, through every later change. On an axis where the view
    /// cannot fit, it is centred instead.
    [[nodiscard]] const std::optional<RectangleF>& getBounds() const { return bounds_; }
    void setBounds(std::optional<RectangleF> bounds);
    ///@}
    ///@{
    /// Moves the picture by whole pixels only, which keeps pixel art still. The position itself is never rounded.
    [[nodiscard]] bool getPixelSnap() const { return pixelSnap_; }
    void setPixelSnap(bool snap);
    ///@}

    /// World to viewport, ready to pass as the last argument of SpriteBatch::Begin.
    [[nodiscard]] Xna::Matrix getTransform() const;
    ///@{
    /// Takes a point between the screen and the world. A rectangle gives the upright box around its corners.
    [[nodiscard]] Xna::Vector2 ScreenToWorld(Xna::Vector2 screen) const;
    [[nodiscard]] Xna::Vector2 WorldToScreen(Xna::Vector2 world) const;
    [[nodiscard]] RectangleF ScreenToWorld(const RectangleF& screen) const;
    [[nodiscard]] RectangleF WorldToScreen(const RectangleF& world) const;
    ///@}
    /// WorldToScreen without the viewport's offset: where to draw a label while the viewport is set on the device.
    [[nodiscard]] Xna::Vector2 WorldToViewport(Xna::Vector2 world) const;
    /// A move on the screen as a move in the world, so that "up" on the pad stays up on a turned screen.
    [[nodiscard]] Xna::Vector2 ScreenToWorldDirection(Xna::Vector2 screen) const;
    /// The pixels that a world length covers when it lies across the screen.
    [[nodiscard]] float WorldToScreenLength(float world) const;
    /// The nearest world point that lands on a whole pixel. Draw moving pixel art there.
    [[nodiscard]] Xna::Vector2 Snap(Xna::Vector2 world) const;
    /// The upright world box around all that is in view. Nothing outside it needs drawing.
    [[nodiscard]] RectangleF getVisibleBounds() const;
    /// The world points at the viewport's corners, clockwise from its top left.
    [[nodiscard]] std::array<Xna::Vector2, 4> getVisibleCorners() const;
    /// The columns and rows in getVisibleBounds, of a grid that starts at the origin. Empty when off the grid.
    /// Throws std::invalid_argument unless the tile size is positive.
    [[nodiscard]] Xna::Rectangle VisibleTiles(Xna::Vector2 tileSize, Xna::Point gridSize) const;
    /// The column and row under a screen point, or nothing if it is off the grid or the viewport. Throws likewise.
    [[nodiscard]] std::optional<Xna::Point> PickTile(Xna::Vector2 screen, Xna::Vector2 tileSize,
                                                     Xna::Point gridSize) const;

    ///@{
    /// The camera of a layer that scrolls and shakes `factor` times as far as the world: draw, cull and pick through
    /// it. Layer and world line up when the camera is at `origin`, or at (0, 0) if none is given.
    [[nodiscard]] Camera2D WithParallax(Xna::Vector2 factor) const;
    [[nodiscard]] Camera2D WithParallax(Xna::Vector2 factor, Xna::Vector2 origin) const;
    ///@}
    /// The same view in another viewport, with each pixel `magnification` times as large. See ScreenLayout::Magnify.
    [[nodiscard]] Camera2D Magnified(const Xna::Graphics::Viewport& viewport, Xna::Vector2 magnification) const;
    /// The plain view: this camera with no shake and no snapping.
    [[nodiscard]] Camera2D Steadied() const;
    /// A camera `amount` of the way between two, clamped to [0, 1]. The zoom moves by ratio, the rotation by the
    /// shorter way round, and viewport and bounds in a straight line. All else is `to`'s.
    [[nodiscard]] static Camera2D Lerp(const Camera2D& from, const Camera2D& to, float amount);

    /// Moves the camera by pixels along the screen's axes: +X looks further right.
    void Pan(Xna::Vector2 screenDelta);
    /// Multiplies the zoom, keeping the same world point under `screen` unless the bounds forbid it.
    void ZoomAt(Xna::Vector2 screen, float factor);
    /// Likewise multiplies the scale, by a positive factor for each axis.
    void ZoomAt(Xna::Vector2 screen, Xna::Vector2 factor);
    /// Likewise adds to the rotation.
    void RotateAt(Xna::Vector2 screen, float radians);
    /// Shows all of a rectangle, centred and as large as it can be at the present rotation. Returns false if the
    /// bounds, or zoom limits that the game set, leave some of it out of view.
    bool Frame(const RectangleF& world);
    /// Likewise shows one or more points, `margin` pixels clear of the edges. A lone point leaves the zoom as it is.
    bool Frame(std::span<const Xna::Vector2> points, float margin);
    ///@{
    /// Moves the view inside a rectangle once, as setBounds does for good.
    void ClampToWorld(int worldWidth, int worldHeight);
    void ClampToWorld(const RectangleF& world);
    ///@}
    /// Takes another camera's position, zoom, scale and rotation, within this one's own bounds and zoom limits.
    void CopyView(const Camera2D& other);

    /// One step towards a target, closing the share 1 - exp(-Rate * seconds) of the gap. A camera whose position was
    /// never set cuts to its first target.
    void Follow(Xna::Vector2 target, float seconds, const FollowSettings& settings = {});
    /// One such step of the rotation towards a heading, by the shorter way round. Leaves it within [-pi, pi].
    void FollowRotation(float heading, float seconds, float rate = 5);
    /// Jumps to a position and forgets all smoothing, draw interpolation included.
    void CutTo(Xna::Vector2 position);

    /// Rattles the picture by up to `intensity` pixels on each axis, fading linearly over `duration` seconds.
    /// Overlapping shakes add, capped at the strongest. At the edge of the bounds the offset is reflected inward; on
    /// an axis where they leave no room at all, it ignores them.
    void Shake(float intensity, float duration);
    /// Adds to the trauma, which stays within [0, 1]. The picture sways and rolls smoothly, by the trauma squared.
    void AddTrauma(float amount);
    /// Throws the camera by some pixels, in the direction that Pan would, and lets it ease back. Kicks add up.
    void Kick(Xna::Vector2 screenDelta);
    /// Ends every shake, trauma and kick at once.
    void StopShaking();
    /// Advances shakes, trauma and kicks. Call it once in each update.
    void Update(float seconds);
    /// True until the last shake, trauma or kick has died away.
    [[nodiscard]] bool IsShaking() const { return shaker_.IsActive(); }
    /// The trauma that is left, from 0 to 1.
    [[nodiscard]] float getTrauma() const { return shaker_.getTrauma(); }
    ///@{
    /// The seed, the overall scale, and the character of trauma and kicks.
    [[nodiscard]] const ShakeSettings& getShakeSettings() const { return shaker_.Settings; }
    void setShakeSettings(const ShakeSettings& settings);
    ///@}

    /// For games that draw between updates: remembers the view for Interpolated. Call it first in each update.
    void BeginStep() { stepStart_ = StepStart{pose_, bounds_, follower_.getTarget()}; }
    /// The camera to draw with, `blend` of the way from the view at BeginStep to the present one.
    [[nodiscard]] Camera2D Interpolated(float blend) const;

private:
    struct ZoomLimits {
        float Min, Max;
        bool operator==(const ZoomLimits&) const = default;
    };
    struct StepStart {
        Detail::CameraPose Pose;
        std::optional<RectangleF> Bounds;
        std::optional<Detail::Vector2d> Target;  // Of Follow.
    };

    [[nodiscard]] const Detail::CameraView& View() const;
    [[nodiscard]] Detail::Vector2d ViewportCorner() const;
    [[nodiscard]] Detail::Vector2d ViewportSize() const;
    [[nodiscard]] float WithinZoomLimits(double zoom, float defaultMin) const;
    void PivotAbout(Xna::Vector2 screen, const Detail::CameraPose& next);
    void MoveTo(Detail::Vector2d position, Detail::Vector2d nudge = {});
    void Confine(const Detail::Leeway& allowed);
    void Changed();

    Xna::Graphics::Viewport viewport_{0, 0, 800, 480};
    Detail::CameraPose pose_;
    std::optional<StepStart> stepStart_;
    std::optional<ZoomLimits> zoomLimits_;
    std::optional<RectangleF> bounds_;
    bool pixelSnap_ = false;
    bool placed_ = false;
    Detail::Follower follower_;
    Detail::Shaker shaker_;
    mutable std::optional<Detail::CameraView> view_;
};
}  // namespace Vantage
