#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector3.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The part of a render target that is drawn to, in pixels from its top left, and the range of depths written there.
struct Viewport {
    /// All zeros, the depths included.
    constexpr Viewport() = default;
    ///@{
    /// An area, with depths from 0 to 1.
    constexpr Viewport(int x, int y, int width, int height) : Viewport(Rectangle(x, y, width, height)) {}
    constexpr explicit Viewport(Rectangle bounds) : bounds_(bounds), maxDepth_(1) {}
    ///@}

    ///@{
    /// The area, whole or in parts.
    constexpr Rectangle getBoundsProperty() const { return bounds_; }
    constexpr void setBoundsProperty(Rectangle value) { bounds_ = value; }
    constexpr int getXProperty() const { return bounds_.X; }
    constexpr void setXProperty(int value) { bounds_.X = value; }
    constexpr int getYProperty() const { return bounds_.Y; }
    constexpr void setYProperty(int value) { bounds_.Y = value; }
    constexpr int getWidthProperty() const { return bounds_.Width; }
    constexpr void setWidthProperty(int value) { bounds_.Width = value; }
    constexpr int getHeightProperty() const { return bounds_.Height; }
    constexpr void setHeightProperty(int value) { bounds_.Height = value; }
    ///@}
    ///@{
    /// The depths that the near and far planes map to.
    constexpr float getMinDepthProperty() const { return minDepth_; }
    constexpr void setMinDepthProperty(float value) { minDepth_ = value; }
    constexpr float getMaxDepthProperty() const { return maxDepth_; }
    constexpr void setMaxDepthProperty(float value) { maxDepth_ = value; }
    ///@}
    /// Width over height, or 0 if either is 0.
    constexpr float getAspectRatioProperty() const {
        return bounds_.Height == 0 ? 0 : static_cast<float>(bounds_.Width) / static_cast<float>(bounds_.Height);
    }
    /// The part that is sure to be seen, which on a monitor is all of it.
    constexpr Rectangle getTitleSafeAreaProperty() const { return bounds_; }

    /// Where a point lands: X and Y in the target's pixels, and Z as a depth.
    Vector3 Project(Vector3 source, const Matrix& projection, const Matrix& view, const Matrix& world) const;
    /// The reverse of Project. Unproject a pixel at both depth limits to get the ray through it.
    Vector3 Unproject(Vector3 source, const Matrix& projection, const Matrix& view, const Matrix& world) const;

    /// Compares the area and the depths.
    friend constexpr bool operator==(const Viewport&, const Viewport&) = default;
    /// `{X:0 Y:0 Width:800 Height:480 MinDepth:0 MaxDepth:1}`
    std::string ToString() const;

private:
    Rectangle bounds_;
    float minDepth_ = 0, maxDepth_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Graphics
