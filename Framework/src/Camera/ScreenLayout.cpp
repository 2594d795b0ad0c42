#include "Vantage/ScreenLayout.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/ArgumentCheck.hpp"
#include "Camera/Geometry.hpp"
#include "Math/Points.hpp"

namespace Vantage {
using Xna::Point;
using Xna::Rectangle;
using Xna::Vector2;
using Xna::Graphics::Viewport;

namespace {
constexpr int LongestSide = 32768, MostExpansion = 4;

void CheckScreenSize(const char* name, Point size) {
    if (std::min(size.X, size.Y) >= 1 && std::max(size.X, size.Y) <= LongestSide) return;
    Detail::ArgumentCheck("ScreenLayout").Refuse(name, {AsVector(size).X, AsVector(size).Y}, "from 1 to 32768 pixels");
}

/// One axis of a layout.
struct FittedAxis {
    int Size, Start, Length;

    FittedAxis(int size, int surface, double scale, ScreenFit fit) : Size(size) {
        if (fit == ScreenFit::Expand || fit == ScreenFit::WholeNumberExpand) {
            Size = static_cast<int>(std::clamp<double>(std::ceil(surface / scale - 1e-6), size, size * MostExpansion));
        }
        Length = std::max(1, static_cast<int>(std::lround(Size * scale)));
        Start = (surface - Length) / 2;
    }
};

/// What is left of an area on the surface. At least a pixel is kept, since a viewport cannot be empty.
Rectangle OnSurface(const Rectangle& area, Point surface) {
    const int left = std::clamp(area.X, 0, surface.X - 1), top = std::clamp(area.Y, 0, surface.Y - 1);
    return {left, top, std::clamp(area.getRightProperty(), left + 1, surface.X) - left,
            std::clamp(area.getBottomProperty(), top + 1, surface.Y) - top};
}

/// The camera that draws just the same pixels in a part of another's viewport.
Camera2D Cropped(const Camera2D& camera, const Rectangle& part) {
    const auto middle = [&](const RectangleF& area) {
        return camera.getPixelSnap() ? Detail::NearestPixel(area.getCenter()).ToVector2() : area.getCenter();
    };
    Viewport viewport = camera.getViewport();
    viewport.setBoundsProperty(part);
    Camera2D cropped = camera.WithParallax(Vector2::One);  // Keeps what the bounds did to the whole view.
    cropped.setViewport(viewport);
    cropped.Pan(middle(part) - middle(Detail::AreaOf(camera.getViewport())));
    return cropped;
}
}  // namespace

ScreenLayout::ScreenLayout(Point virtualSize, Point surfaceSize, ScreenFit fit)
    : size_(virtualSize), surface_(surfaceSize), picture_(0, 0, surfaceSize.X, surfaceSize.Y) {
    CheckScreenSize("the virtual size", virtualSize);
    CheckScreenSize("the surface's size", surfaceSize);
    if (fit == ScreenFit::Stretch) return;

    const double across = static_cast<double>(surface_.X) / size_.X, down = static_cast<double>(surface_.Y) / size_.Y;
    double scale = fit == ScreenFit::Fill ? std::max(across, down) : std::min(across, down);
    if ((fit == ScreenFit::WholeNumber || fit == ScreenFit::WholeNumberExpand) && scale > 1) scale = std::floor(scale);

    const FittedAxis x(size_.X, surface_.X, scale, fit), y(size_.Y, surface_.Y, scale, fit);
    size_ = {x.Size, y.Size};
    picture_ = {x.Start, y.Start, x.Length, y.Length};
}

Viewport ScreenLayout::getSurfaceViewport() const { return Viewport(OnSurface(picture_, surface_)); }

Vector2 ScreenLayout::getScale() const { return RectangleF(picture_).getSize() / AsVector(size_); }

Xna::Matrix ScreenLayout::getTransform() const {
    const Vector2 overhang = Vector2::Min(RectangleF(picture_).getTopLeft(), Vector2::Zero);
    return Xna::Matrix::CreateScale({getScale(), 1}) * Xna::Matrix::CreateTranslation({overhang, 0});
}

Vector2 ScreenLayout::ToVirtual(Vector2 surface) const {
    const Vector2 inPicture = surface - RectangleF(picture_).getTopLeft(), scale = getScale();
    return {inPicture.X / scale.X, inPicture.Y / scale.Y};
}

Vector2 ScreenLayout::ToSurface(Vector2 virtualPoint) const {
    return virtualPoint * getScale() + RectangleF(picture_).getTopLeft();
}

bool ScreenLayout::Contains(Vector2 surface) const {
    return RectangleF(OnSurface(picture_, surface_)).Contains(surface);
}

Camera2D ScreenLayout::Magnify(const Camera2D& camera) const {
    const RectangleF area = Detail::AreaOf(camera.getViewport());
    const auto toPixel = [&](Vector2 corner) {
        const Detail::Vector2d pixel = Detail::ClampEach(Detail::NearestPixel(ToSurface(corner)), {1e9, 1e9});
        return Point(static_cast<int>(pixel.X), static_cast<int>(pixel.Y));
    };
    const Point low = toPixel(area.getTopLeft()), high = toPixel(area.getBottomRight());
    const Rectangle whole(low.X, low.Y, std::max(1, high.X - low.X), std::max(1, high.Y - low.Y));
    const Rectangle shown = OnSurface(whole, surface_);

    Viewport viewport = camera.getViewport();
    viewport.setBoundsProperty(whole);
    const Camera2D magnified = camera.Magnified(viewport, RectangleF(whole).getSize() / area.getSize());
    return shown == whole ? magnified : Cropped(magnified, shown);
}
}  // namespace Vantage
