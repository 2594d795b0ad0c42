#pragma once
#include "Vantage/Camera2D.hpp"

namespace Vantage {
/// How a picture of one size is fitted to a surface of another.
enum class ScreenFit {
    Letterbox,    ///< As large as fits, with bars on two sides.
    WholeNumber,  ///< Scaled by 1, 2, 3..., with bars all round. Shrinks as Letterbox does if even 1 is too large.
    Fill,         ///< Covers the surface, and loses what overhangs it.
    Expand,       ///< Letterbox's scale, but shows more of the world in place of bars, up to four times as much.
    WholeNumberExpand,  ///< WholeNumber's scale, expanded likewise.
    Stretch             ///< Covers the surface exactly, out of proportion.
};

/// Where a virtual screen lies on a real surface, and the mapping between them. VirtualScreen keeps one up to date.
class ScreenLayout {
public:
    /// Sizes are in pixels. Throws std::invalid_argument unless all are from 1 to 32768.
    ScreenLayout(Xna::Point virtualSize, Xna::Point surfaceSize, ScreenFit fit = ScreenFit::Letterbox);

    /// All of the virtual screen: the viewport to give a camera. Only the expanding fits make it larger than asked.
    [[nodiscard]] Xna::Graphics::Viewport getViewport() const { return {0, 0, size_.X, size_.Y}; }
    /// Where the picture lies on the surface. It may overhang.
    [[nodiscard]] Xna::Rectangle getPictureArea() const { return picture_; }
    /// The part of the picture that is on the surface: the device's viewport for drawing straight to it.
    [[nodiscard]] Xna::Graphics::Viewport getSurfaceViewport() const;
    /// Surface pixels to a virtual pixel, on each axis.
    [[nodiscard]] Xna::Vector2 getScale() const;
    /// Virtual pixels to getSurfaceViewport, for a batch that draws a HUD straight to the surface.
    [[nodiscard]] Xna::Matrix getTransform() const;

    ///@{
    /// Takes a point between the surface, where Mouse reports it, and the virtual screen.
    [[nodiscard]] Xna::Vector2 ToVirtual(Xna::Vector2 surface) const;
    [[nodiscard]] Xna::Vector2 ToSurface(Xna::Vector2 virtualPoint) const;
    ///@}
    /// False for a surface point that is on the bars, or off the surface.
    [[nodiscard]] bool Contains(Xna::Vector2 surface) const;

    /// A camera that draws what one on the virtual screen shows, straight to the surface and at its full resolution.
    /// With pixel snapping on, pixel art then scrolls by the surface's small pixels, not by its own large ones.
    [[nodiscard]] Camera2D Magnify(const Camera2D& camera) const;

private:
    Xna::Point size_, surface_;
    Xna::Rectangle picture_;
};
}  // namespace Vantage
