#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"

#include "Graphics/Device.hpp"
#include "Graphics/Texels.hpp"
#include "Microsoft/Xna/Framework/Graphics/NoSuitableGraphicsDeviceException.hpp"
#include "System/ArgumentException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;
using System::EventArgs;
using Vantage::Join;

GraphicsDevice::GraphicsDevice(const GraphicsAdapter& adapter, GraphicsProfile graphicsProfile,
                               const PresentationParameters& presentationParameters)
    : adapter_(adapter), profile_(graphicsProfile) {
    using Vantage::Platform::Window;
    try {
        const std::intptr_t handle = presentationParameters.getDeviceWindowHandleProperty();
        const auto window = handle != 0 ? Window::FromHandle(handle) : Window::CreateHidden({1, 1});
        if (!window)
            throw System::ArgumentException(
                "GraphicsDevice: DeviceWindowHandle is neither 0 nor the Handle of a GameWindow.");
        device_ = std::make_unique<Device>(*this, window, presentationParameters);
    } catch (const System::Exception&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw NoSuitableGraphicsDeviceException(Join("GraphicsDevice: ", error.what()));
    }
}

GraphicsDevice::~GraphicsDevice() = default;

void GraphicsDevice::Dispose() { Dispose(true); }

void GraphicsDevice::Dispose(bool /*disposing*/) {
    if (!device_) return;
    device_->Use();
    Disposing.Raise(this, EventArgs::Empty);
    device_.reset();
}

Device& GraphicsDevice::Live() const {
    if (!device_) throw System::ObjectDisposedException("GraphicsDevice: the device has been disposed.");
    return *device_;
}

Device& GraphicsDevice::Edit() {
    Live().RequireOwnThread();
    return *device_;
}

const PresentationParameters& GraphicsDevice::getPresentationParametersProperty() const {
    return Live().getBackBuffer().getParameters();
}

DisplayMode GraphicsDevice::getDisplayModeProperty() const {
    const PresentationParameters& parameters = getPresentationParametersProperty();
    if (!parameters.getIsFullScreenProperty()) return adapter_.getCurrentDisplayModeProperty();
    return {parameters.getBackBufferWidthProperty(), parameters.getBackBufferHeightProperty()};
}

void GraphicsDevice::Reset() { Reset(getPresentationParametersProperty()); }

void GraphicsDevice::Reset(const PresentationParameters& presentationParameters) {
    Reset(presentationParameters, adapter_);
}

void GraphicsDevice::Reset(const PresentationParameters& presentationParameters,
                           const GraphicsAdapter& graphicsAdapter) {
    Live().RequireOwnThread();
    DeviceResetting.Raise(this, EventArgs::Empty);
    Live().Reset(presentationParameters);
    adapter_ = graphicsAdapter;
    DeviceReset.Raise(this, EventArgs::Empty);
}

void GraphicsDevice::Present() { Live().Present(); }

const BlendState& GraphicsDevice::getBlendStateProperty() const { return Live().State.Blend; }
void GraphicsDevice::setBlendStateProperty(const BlendState& value) { Edit().State.Blend = value; }
const DepthStencilState& GraphicsDevice::getDepthStencilStateProperty() const { return Live().State.DepthStencil; }
void GraphicsDevice::setDepthStencilStateProperty(const DepthStencilState& value) { Edit().State.DepthStencil = value; }
const RasterizerState& GraphicsDevice::getRasterizerStateProperty() const { return Live().State.Rasterizer; }
void GraphicsDevice::setRasterizerStateProperty(const RasterizerState& value) { Edit().State.Rasterizer = value; }

Color GraphicsDevice::getBlendFactorProperty() const { return Live().State.Blend.getBlendFactorProperty(); }
void GraphicsDevice::setBlendFactorProperty(Color value) { Edit().State.Blend.setBlendFactorProperty(value); }
int GraphicsDevice::getMultiSampleMaskProperty() const { return Live().State.Blend.getMultiSampleMaskProperty(); }
void GraphicsDevice::setMultiSampleMaskProperty(int value) { Edit().State.Blend.setMultiSampleMaskProperty(value); }
int GraphicsDevice::getReferenceStencilProperty() const {
    return Live().State.DepthStencil.getReferenceStencilProperty();
}
void GraphicsDevice::setReferenceStencilProperty(int value) {
    Edit().State.DepthStencil.setReferenceStencilProperty(value);
}

TextureCollection& GraphicsDevice::getTexturesProperty() { return Edit().Textures; }
SamplerStateCollection& GraphicsDevice::getSamplerStatesProperty() { return Edit().Samplers; }

static void RequireSize(const Rectangle& area, const char* property) {
    if (area.Width >= 0 && area.Height >= 0) return;
    throw System::ArgumentException(Join("GraphicsDevice::", property, ": ", area.ToString(), " has a negative size."));
}

const Viewport& GraphicsDevice::getViewportProperty() const { return Live().State.Viewport; }

void GraphicsDevice::setViewportProperty(const Viewport& value) {
    RequireSize(value.getBoundsProperty(), "Viewport");
    Edit().State.Viewport = value;
    Live().NoteExtent({value.getWidthProperty(), value.getHeightProperty()});
}

const Rectangle& GraphicsDevice::getScissorRectangleProperty() const { return Live().State.Scissor; }

void GraphicsDevice::setScissorRectangleProperty(const Rectangle& value) {
    RequireSize(value, "ScissorRectangle");
    Edit().State.Scissor = value;
}

void GraphicsDevice::Clear(const Color& color) {
    Clear(ClearOptions::Target | ClearOptions::DepthBuffer | ClearOptions::Stencil, color,
          getViewportProperty().getMaxDepthProperty(), 0);
}

void GraphicsDevice::Clear(ClearOptions options, const Color& color, float depth, int stencil) {
    Clear(options, color.ToVector4(), depth, stencil);
}

void GraphicsDevice::Clear(ClearOptions options, const Vector4& color, float depth, int stencil) {
    Live().Use();
    Live().getSurface().Clear(options, color, depth, stencil);
}

void GraphicsDevice::SetRenderTarget(const RenderTarget2D* renderTarget) {
    Edit().SetTargets({&renderTarget, renderTarget ? 1U : 0U});
}

static void SetTargetsFrom(Device& device, std::span<const RenderTargetBinding> bindings) {
    std::array<const RenderTarget2D*, MaxTargets> targets{};
    if (bindings.size() > MaxTargets) {
        throw System::ArgumentException(Join("GraphicsDevice::SetRenderTargets: ", bindings.size(),
                                             " targets were given. The most is ", MaxTargets, "."));
    }
    std::ranges::transform(bindings, targets.begin(), &RenderTargetBinding::getRenderTargetProperty);
    device.SetTargets(std::span(targets).first(bindings.size()));
}

void GraphicsDevice::SetRenderTargets(const std::vector<RenderTargetBinding>& renderTargets) {
    SetTargetsFrom(Edit(), renderTargets);
}

void GraphicsDevice::SetRenderTargets(std::initializer_list<RenderTargetBinding> renderTargets) {
    SetTargetsFrom(Edit(), {renderTargets.begin(), renderTargets.size()});
}

std::vector<RenderTargetBinding> GraphicsDevice::GetRenderTargets() const {
    return {Live().getTargets().begin(), Live().getTargets().end()};
}

void GraphicsDevice::ReadBackBuffer(const Rectangle* rect, Destination data) {
    constexpr const char* Call = "GraphicsDevice::GetBackBufferData";
    Live().Use();
    const Rectangle area = PartOf(getPresentationParametersProperty().getBoundsProperty(), rect, Call);
    Live().getBackBuffer().getSurface().Read(
        area, BytesOf(data, ByteCount(SurfaceFormat::Color, area.Width, area.Height), Call).data());
}
}  // namespace Microsoft::Xna::Framework::Graphics

namespace Vantage {
FrameStatistics GetStatistics(const Xna::Graphics::GraphicsDevice& device) {
    return Detail::Access::Of(device).LastFrame;
}

FrameStatistics GetStatisticsSoFar(const Xna::Graphics::GraphicsDevice& device) {
    Detail::Device& live = Detail::Access::Of(device);
    live.Use();
    return live.Frame;
}
}  // namespace Vantage
