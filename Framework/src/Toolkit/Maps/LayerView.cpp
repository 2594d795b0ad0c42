#include "Toolkit/Maps/LayerView.hpp"

#include <algorithm>
#include <cmath>

namespace Vantage::Detail {
const MapLayer* ParentOf(const MapData& map, const MapLayer& layer) {
    if (layer.Parent < 0 || layer.Parent >= std::ssize(map.Layers)) return nullptr;
    const MapLayer& parent = map.Layers[static_cast<std::size_t>(layer.Parent)];
    return parent.Parent < layer.Parent ? &parent : nullptr;  // Whatever a game has written there, the chain ends.
}

LayerView::LayerView(const MapData& map, const MapLayer& layer, const Camera2D& camera)
    : camera_(camera), scale_(layer.ParallaxScale) {
    Xna::Vector2 parallax = Xna::Vector2::One;
    for (const MapLayer* link = &layer; link; link = ParentOf(map, *link)) {
        visible_ = visible_ && link->Visible;
        tint_ *= link->Tint.ToVector4() * link->Opacity;
        parallax *= link->Parallax;
    }
    visible_ = visible_ && scale_ > 1e-6f;
    if (parallax != Xna::Vector2::One) camera_ = camera.WithParallax(parallax, layer.ParallaxOrigin);
    shift_ = layer.ParallaxOrigin * (1 - scale_);
}

RectangleF LayerView::getRegion() const {
    const RectangleF seen = camera_.getVisibleBounds();
    const Xna::Vector2 start = (Xna::Vector2(seen.X, seen.Y) - shift_) / scale_;
    const float slack = 1 + 1e-6f * std::max(std::abs(start.X), std::abs(start.Y));  // Covers rounding to floats.
    return {start.X - slack, start.Y - slack, seen.Width / scale_ + 2 * slack, seen.Height / scale_ + 2 * slack};
}

Xna::Vector2 LayerView::ScreenToLayer(Xna::Vector2 screen) const {
    return (camera_.ScreenToWorld(screen) - shift_) / scale_;
}

Xna::Matrix LayerView::TransformFrom(double x, double y) const {
    const Xna::Matrix view = camera_.getTransform();
    const double worldX = x * scale_ + shift_.X;
    const double worldY = y * scale_ + shift_.Y;
    Xna::Matrix transform = Xna::Matrix::CreateScale(scale_, scale_, 1) * view;
    transform.M41 = static_cast<float>(worldX * view.M11 + worldY * view.M21 + view.M41);
    transform.M42 = static_cast<float>(worldX * view.M12 + worldY * view.M22 + view.M42);
    return transform;
}
}  // namespace Vantage::Detail
