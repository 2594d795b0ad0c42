#pragma once
#include "Vantage/Camera2D.hpp"
#include "Vantage/MapData.hpp"

namespace Vantage::Detail {
/// The group that a layer is in, or null.
const MapLayer* ParentOf(const MapData& map, const MapLayer& layer);

/// A layer as a camera sees it, with what it inherits from its groups.
class LayerView {
public:
    LayerView(const MapData& map, const MapLayer& layer, const Camera2D& camera);

    [[nodiscard]] bool IsVisible() const { return visible_; }
    [[nodiscard]] Xna::Vector4 getTint() const { return tint_; }
    /// A little more than the part of the layer that is in view.
    [[nodiscard]] RectangleF getRegion() const;
    [[nodiscard]] Xna::Vector2 ScreenToLayer(Xna::Vector2 screen) const;
    /// The transform for drawing relative to a point of the layer, which keeps the numbers small far from the origin.
    [[nodiscard]] Xna::Matrix TransformFrom(double x, double y) const;

private:
    Camera2D camera_;
    bool visible_ = true;
    Xna::Vector4 tint_ = Xna::Vector4::One;
    float scale_;  // The camera sees a point of the layer at point * scale_ + shift_.
    Xna::Vector2 shift_;
};
}  // namespace Vantage::Detail
