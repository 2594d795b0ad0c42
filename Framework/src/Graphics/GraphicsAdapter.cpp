#include "Microsoft/Xna/Framework/Graphics/GraphicsAdapter.hpp"

#include "Graphics/GL/Texture.hpp"
#include "Platform/Displays.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using Vantage::Join;

std::string DisplayMode::ToString() const { return Join("{Width:", width_, " Height:", height_, " Format:Color}"); }

static Vantage::Platform::Display DisplayAt(std::size_t index) {
    const auto displays = Vantage::Platform::GetDisplays();
    if (index < displays.size()) return displays[index];
    throw System::InvalidOperationException(Join("GraphicsAdapter: display ", index, " is not connected."));
}

GraphicsAdapter& GraphicsAdapter::getDefaultAdapterProperty() {
    static GraphicsAdapter first(0);
    return first;
}

std::vector<GraphicsAdapter> GraphicsAdapter::getAdaptersProperty() {
    std::vector<GraphicsAdapter> adapters;
    for (const std::size_t count = Vantage::Platform::GetDisplays().size(); adapters.size() < count;)
        adapters.push_back(GraphicsAdapter(adapters.size()));
    return adapters;
}

DisplayMode GraphicsAdapter::getCurrentDisplayModeProperty() const {
    const Point size = DisplayAt(index_).Size;
    return {size.X, size.Y};
}

DisplayModeCollection GraphicsAdapter::getSupportedDisplayModesProperty() const {
    std::vector<DisplayMode> modes;
    for (const Point size : DisplayAt(index_).Modes) modes.emplace_back(size.X, size.Y);
    return DisplayModeCollection(std::move(modes));
}

std::string GraphicsAdapter::getDescriptionProperty() const { return DisplayAt(index_).Name; }

bool GraphicsAdapter::getIsWideScreenProperty() const {
    return getCurrentDisplayModeProperty().getAspectRatioProperty() > 1.6F;
}

std::string GraphicsAdapter::getDeviceNameProperty() const { return Join(R"(\\.\DISPLAY)", index_ + 1); }

bool GraphicsAdapter::IsProfileSupported(GraphicsProfile graphicsProfile) const {
    return graphicsProfile == GraphicsProfile::Reach || graphicsProfile == GraphicsProfile::HiDef;
}

bool GraphicsAdapter::QueryRenderTargetFormat(GraphicsProfile /*graphicsProfile*/, SurfaceFormat format,
                                              DepthFormat depthFormat, int multiSampleCount,
                                              SurfaceFormat& selectedFormat, DepthFormat& selectedDepthFormat,
                                              int& selectedMultiSampleCount) const {
    constexpr int PromisedSamples = 4;
    const Vantage::GL::Limits desktop{.FloatTargets = true, .Normalized16 = true};
    selectedFormat = Vantage::GL::CanDrawInto(desktop, format) ? format : SurfaceFormat::Color;
    selectedDepthFormat = depthFormat;
    selectedMultiSampleCount = multiSampleCount < 2 ? 0 : std::min(multiSampleCount & ~1, PromisedSamples);
    return selectedFormat == format && selectedMultiSampleCount == multiSampleCount;
}

bool GraphicsAdapter::QueryBackBufferFormat(GraphicsProfile graphicsProfile, SurfaceFormat format,
                                            DepthFormat depthFormat, int multiSampleCount,
                                            SurfaceFormat& selectedFormat, DepthFormat& selectedDepthFormat,
                                            int& selectedMultiSampleCount) const {
    return QueryRenderTargetFormat(graphicsProfile, SurfaceFormat::Color, depthFormat, multiSampleCount, selectedFormat,
                                   selectedDepthFormat, selectedMultiSampleCount) &&
           format == SurfaceFormat::Color;
}
}  // namespace Microsoft::Xna::Framework::Graphics
