#pragma once
#include <cstdint>

#include "Microsoft/Xna/Framework/DisplayOrientation.hpp"
#include "Microsoft/Xna/Framework/Graphics/DepthFormat.hpp"
#include "Microsoft/Xna/Framework/Graphics/PresentInterval.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTargetUsage.hpp"
#include "Microsoft/Xna/Framework/Graphics/SurfaceFormat.hpp"
#include "Microsoft/Xna/Framework/Rectangle.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Describes a back buffer and how it is shown.
class PresentationParameters {
public:
    ///@{
    /// The size of the back buffer, in pixels.
    [[nodiscard]] constexpr int getBackBufferWidthProperty() const { return backBufferWidth_; }
    constexpr void setBackBufferWidthProperty(int value) { backBufferWidth_ = value; }
    [[nodiscard]] constexpr int getBackBufferHeightProperty() const { return backBufferHeight_; }
    constexpr void setBackBufferHeightProperty(int value) { backBufferHeight_ = value; }
    ///@}
    ///@{
    /// The layout of the back buffer. A device always chooses SurfaceFormat::Color.
    [[nodiscard]] constexpr SurfaceFormat getBackBufferFormatProperty() const { return backBufferFormat_; }
    constexpr void setBackBufferFormatProperty(SurfaceFormat value) { backBufferFormat_ = value; }
    [[nodiscard]] constexpr DepthFormat getDepthStencilFormatProperty() const { return depthStencilFormat_; }
    constexpr void setDepthStencilFormatProperty(DepthFormat value) { depthStencilFormat_ = value; }
    ///@}
    ///@{
    /// Samples a pixel, or 0 for no multisampling.
    [[nodiscard]] constexpr int getMultiSampleCountProperty() const { return multiSampleCount_; }
    constexpr void setMultiSampleCountProperty(int value) { multiSampleCount_ = value; }
    ///@}
    ///@{
    /// The SDL_Window to draw in. With 0, a device makes a hidden one.
    [[nodiscard]] constexpr std::intptr_t getDeviceWindowHandleProperty() const { return deviceWindowHandle_; }
    constexpr void setDeviceWindowHandleProperty(std::intptr_t value) { deviceWindowHandle_ = value; }
    ///@}
    ///@{
    /// How the picture is shown.
    [[nodiscard]] constexpr bool getIsFullScreenProperty() const { return isFullScreen_; }
    constexpr void setIsFullScreenProperty(bool value) { isFullScreen_ = value; }
    [[nodiscard]] constexpr PresentInterval getPresentationIntervalProperty() const { return presentationInterval_; }
    constexpr void setPresentationIntervalProperty(PresentInterval value) { presentationInterval_ = value; }
    [[nodiscard]] constexpr Framework::DisplayOrientation getDisplayOrientationProperty() const {
        return displayOrientation_;
    }
    constexpr void setDisplayOrientationProperty(Framework::DisplayOrientation value) { displayOrientation_ = value; }
    ///@}
    ///@{
    /// Whether the back buffer keeps its contents when it is bound again, and from frame to frame.
    [[nodiscard]] constexpr Graphics::RenderTargetUsage getRenderTargetUsageProperty() const {
        return renderTargetUsage_;
    }
    constexpr void setRenderTargetUsageProperty(Graphics::RenderTargetUsage value) { renderTargetUsage_ = value; }
    ///@}

    /// The whole back buffer.
    [[nodiscard]] constexpr Rectangle getBoundsProperty() const { return {0, 0, backBufferWidth_, backBufferHeight_}; }
    /// A copy.
    [[nodiscard]] constexpr PresentationParameters Clone() const { return *this; }
    /// True if every property is equal.
    constexpr bool operator==(const PresentationParameters&) const = default;

private:
    int backBufferWidth_ = 800;
    int backBufferHeight_ = 480;
    SurfaceFormat backBufferFormat_ = SurfaceFormat::Color;
    DepthFormat depthStencilFormat_ = DepthFormat::None;
    int multiSampleCount_ = 0;
    std::intptr_t deviceWindowHandle_ = 0;
    bool isFullScreen_ = false;
    PresentInterval presentationInterval_ = PresentInterval::Default;
    Framework::DisplayOrientation displayOrientation_ = Framework::DisplayOrientation::Default;
    Graphics::RenderTargetUsage renderTargetUsage_ = Graphics::RenderTargetUsage::DiscardContents;
};
}  // namespace Microsoft::Xna::Framework::Graphics
