#include "Graphics/BackBuffer.hpp"

#include "Graphics/TextureState.hpp"

namespace Vantage::Detail {
static Point SizeOf(const PresentationParameters& parameters) {
    return {parameters.getBackBufferWidthProperty(), parameters.getBackBufferHeightProperty()};
}

static int RefreshesOf(PresentInterval interval) {
    if (interval == PresentInterval::Immediate) return 0;
    return interval == PresentInterval::Two ? 2 : 1;
}

bool BackBuffer::NeedsOwnTexture(const PresentationParameters& parameters) const {
    return window_->IsOffscreen() || window_->getDrawableSize() != SizeOf(parameters) ||
           parameters.getMultiSampleCountProperty() > 1 ||
           parameters.getRenderTargetUsageProperty() != RenderTargetUsage::DiscardContents;
}

void BackBuffer::MakeSurface(PresentationParameters parameters) {
    const GL::SurfaceShape shape{SizeOf(parameters), parameters.getDepthStencilFormatProperty()};
    std::unique_ptr<GL::Texture> texture;
    if (NeedsOwnTexture(parameters)) {
        texture = std::make_unique<GL::Texture>(*context_, shape.Size, SurfaceFormat::Color, 1);
        surface_ = GL::Surface(*context_, *pipeline_, shape, *texture, parameters.getMultiSampleCountProperty());
    } else {
        surface_ = GL::Surface(*context_, *pipeline_, shape);
    }
    texture_ = std::move(texture);
    parameters.setBackBufferFormatProperty(SurfaceFormat::Color);
    parameters.setMultiSampleCountProperty(surface_->getSamples());
    parameters.setDeviceWindowHandleProperty(window_->getHandle());
    parameters_ = parameters;
}

void BackBuffer::Reset(const PresentationParameters& parameters) {
    RequireSurfaceSize(context_->getLimits(), SizeOf(parameters), "The back buffer");
    MakeSurface(parameters);
    window_->setBackBufferSize(SizeOf(parameters));
    context_->setSwapInterval(RefreshesOf(parameters.getPresentationIntervalProperty()));
}

void BackBuffer::Present() {
    const bool visible = !window_->IsOffscreen();
    if (texture_ && visible) {
        surface_->CopyToWindow(window_->getPictureArea(), window_->getDrawableSize());
    } else {
        surface_->Bind(false);
    }
    context_->EndFrame(visible);
    // A window can change its size some time after it was asked to, or without being asked.
    if (NeedsOwnTexture(parameters_) != (texture_ != nullptr)) MakeSurface(parameters_);
}
}  // namespace Vantage::Detail
