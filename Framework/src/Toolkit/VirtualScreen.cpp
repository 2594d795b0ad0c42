#include "Vantage/VirtualScreen.hpp"

#include "System/InvalidOperationException.hpp"
#include "System/ObjectDisposedException.hpp"

namespace Vantage {
VirtualScreen::VirtualScreen(Xna::Graphics::GraphicsDevice& device, int width, int height, ScreenFit fit)
    : batch_(device), size_(width, height), fit_(fit) {
    (void)getLayout();  // Refuses a bad size here, where it was given.
}

ScreenLayout VirtualScreen::getLayout() const {
    const Xna::Graphics::PresentationParameters& buffer = Device().getPresentationParametersProperty();
    return {size_, {buffer.getBackBufferWidthProperty(), buffer.getBackBufferHeightProperty()}, fit_};
}

void VirtualScreen::Begin() {
    using namespace Xna::Graphics;
    const Xna::Rectangle area = getViewport().getBoundsProperty();
    if (target_.getIsDisposedProperty() || target_.getBoundsProperty() != area) {
        target_ = RenderTarget2D(Device(), area.Width, area.Height, false, SurfaceFormat::Color,
                                 DepthFormat::Depth24Stencil8, 0, RenderTargetUsage::PreserveContents);
    }
    Device().SetRenderTarget(&target_);
    begun_ = true;
}

void VirtualScreen::End(Xna::Color bars, const Xna::Graphics::SamplerState& sampler) {
    if (!begun_) throw System::InvalidOperationException("VirtualScreen::End: call Begin first.");
    begun_ = false;
    Device().SetRenderTarget(nullptr);
    Device().Clear(bars);
    batch_.Begin(Xna::Graphics::SpriteSortMode::Deferred, Xna::Graphics::BlendState::Opaque, &sampler, nullptr,
                 nullptr);
    batch_.Draw(target_, getLayout().getPictureArea(), Xna::Color::White);
    batch_.End();
}

Xna::Graphics::GraphicsDevice& VirtualScreen::Device() const {
    if (auto* device = batch_.getGraphicsDeviceProperty()) return *device;
    throw System::ObjectDisposedException(
        "VirtualScreen: its graphics device has gone. Make a new one in LoadContent.");
}
}  // namespace Vantage
