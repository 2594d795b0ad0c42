#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Confines drawing to a viewport until the end of the block: one view of a split screen, or a minimap.
/// End the batch inside the block. GraphicsDevice::Clear ignores viewports, so clear once, before the first.
class ViewportScope {
public:
    /// Sets the viewport of a device, which must outlive the block.
    ViewportScope(Xna::Graphics::GraphicsDevice& device, const Xna::Graphics::Viewport& viewport)
        : device_(device), before_(device.getViewportProperty()) {
        device.setViewportProperty(viewport);
    }
    /// Puts the earlier viewport back.
    ~ViewportScope() {
        if (!device_.getIsDisposedProperty()) device_.setViewportProperty(before_);
    }
    ViewportScope(const ViewportScope&) = delete;
    ViewportScope& operator=(const ViewportScope&) = delete;

private:
    Xna::Graphics::GraphicsDevice& device_;
    Xna::Graphics::Viewport before_;
};
}  // namespace Vantage
