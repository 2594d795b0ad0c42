#pragma once
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// One of the targets given to GraphicsDevice::SetRenderTargets. It keeps the target alive.
class RenderTargetBinding {
public:
    ///@{
    /// Converts from a target. Throws ArgumentNullException for null.
    RenderTargetBinding(const RenderTarget2D* renderTarget);
    RenderTargetBinding(const RenderTarget2D& renderTarget) : target_(renderTarget) {}
    ///@}

    /// The target, valid as long as any handle to it is.
    [[nodiscard]] RenderTarget2D* getRenderTargetProperty() const;

private:
    RenderTarget2D target_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
