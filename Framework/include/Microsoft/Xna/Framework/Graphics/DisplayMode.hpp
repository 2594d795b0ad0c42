#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Graphics/SurfaceFormat.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A size at which a display can run.
class DisplayMode {
public:
    /// Sizes are in pixels.
    constexpr DisplayMode(int width, int height) : width_(width), height_(height) {}

    ///@{
    /// The size in pixels.
    [[nodiscard]] constexpr int getWidthProperty() const { return width_; }
    [[nodiscard]] constexpr int getHeightProperty() const { return height_; }
    ///@}
    /// Width over height, or 0 if there is no height.
    [[nodiscard]] constexpr float getAspectRatioProperty() const {
        return height_ == 0 ? 0 : static_cast<float>(width_) / static_cast<float>(height_);
    }
    /// The layout of a pixel, which is Color on every display.
    [[nodiscard]] constexpr SurfaceFormat getFormatProperty() const { return SurfaceFormat::Color; }
    /// The part that is sure to be seen: on a monitor, all of it.
    [[nodiscard]] constexpr Rectangle getTitleSafeAreaProperty() const { return {0, 0, width_, height_}; }
    /// Such as "{Width:800 Height:480 Format:Color}".
    [[nodiscard]] std::string ToString() const;
    ///@{
    /// Equality, and a hash that agrees with it.
    constexpr bool operator==(const DisplayMode&) const = default;
    [[nodiscard]] constexpr bool Equals(const DisplayMode& other) const { return *this == other; }
    [[nodiscard]] constexpr int GetHashCode() const { return width_ ^ height_; }
    ///@}

private:
    int width_;
    int height_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
