#pragma once
#include "Microsoft/Xna/Framework/Graphics/DepthFormat.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTargetUsage.hpp"
#include "Microsoft/Xna/Framework/Graphics/Texture2D.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A texture that can be drawn into, once GraphicsDevice::SetRenderTarget has bound it.
class RenderTarget2D : public Texture2D {
public:
    /// An empty handle.
    RenderTarget2D() = default;
    /// A Color target with no depth buffer, whose contents are wiped each time it is bound.
    RenderTarget2D(GraphicsDevice& graphicsDevice, int width, int height);
    /// A format that the graphics card cannot draw into becomes Color, and the sample count is cut to what it has.
    /// Mipmaps are made, and samples averaged, when the target is unbound.
    RenderTarget2D(GraphicsDevice& graphicsDevice, int width, int height, bool mipMap, SurfaceFormat preferredFormat,
                   DepthFormat preferredDepthFormat, int preferredMultiSampleCount = 0,
                   RenderTargetUsage usage = RenderTargetUsage::DiscardContents);

    ///@{
    /// What the target was given.
    [[nodiscard]] DepthFormat getDepthStencilFormatProperty() const;
    [[nodiscard]] int getMultiSampleCountProperty() const;
    [[nodiscard]] RenderTargetUsage getRenderTargetUsageProperty() const;
    ///@}
    /// False: OpenGL keeps a target's contents through every reset.
    [[nodiscard]] bool getIsContentLostProperty() const { return false; }
    /// Never raised, for the same reason.
    System::EventHandler<System::EventArgs> ContentLost;
};
}  // namespace Microsoft::Xna::Framework::Graphics
