#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"

#include "Graphics/TextureState.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTargetBinding.hpp"
#include "System/ArgumentNullException.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

RenderTarget2D::RenderTarget2D(GraphicsDevice& graphicsDevice, int width, int height)
    : RenderTarget2D(graphicsDevice, width, height, false, SurfaceFormat::Color, DepthFormat::None) {}

RenderTarget2D::RenderTarget2D(GraphicsDevice& graphicsDevice, int width, int height, bool mipMap,
                               SurfaceFormat preferredFormat, DepthFormat preferredDepthFormat,
                               int preferredMultiSampleCount, RenderTargetUsage usage)
    : Texture2D(Resource::Make<TextureState>(Access::Of(graphicsDevice), Point(width, height), mipMap, preferredFormat,
                                             TargetSettings{preferredDepthFormat, preferredMultiSampleCount, usage})) {}

static const TargetSettings& SettingsOf(const RenderTarget2D& target) {
    return Access::Get<TextureState>(target, "RenderTarget2D").Target.value();
}

DepthFormat RenderTarget2D::getDepthStencilFormatProperty() const { return SettingsOf(*this).Depth; }

int RenderTarget2D::getMultiSampleCountProperty() const { return SettingsOf(*this).Samples; }

RenderTargetUsage RenderTarget2D::getRenderTargetUsageProperty() const { return SettingsOf(*this).Usage; }

RenderTargetBinding::RenderTargetBinding(const RenderTarget2D* renderTarget) {
    if (!renderTarget)
        throw System::ArgumentNullException(
            "RenderTargetBinding: the target is null. An empty list binds the back buffer.");
    target_ = *renderTarget;
}

RenderTarget2D* RenderTargetBinding::getRenderTargetProperty() const {
    return Access::Get<TextureState>(target_, "SetRenderTargets").View<RenderTarget2D>();
}
}  // namespace Microsoft::Xna::Framework::Graphics
