#pragma once
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/DepthFormat.hpp"
#include "Microsoft/Xna/Framework/Graphics/DisplayModeCollection.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsProfile.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// One display, and the graphics card behind it.
class GraphicsAdapter {
public:
    /// The main display.
    static GraphicsAdapter& getDefaultAdapterProperty();
    /// Every display, the main one first.
    static std::vector<GraphicsAdapter> getAdaptersProperty();

    /// The desktop's size. Throws InvalidOperationException if the display has been unplugged, as the next three do.
    [[nodiscard]] DisplayMode getCurrentDisplayModeProperty() const;
    /// The sizes at which the display can run.
    [[nodiscard]] DisplayModeCollection getSupportedDisplayModesProperty() const;
    /// The display's name, as the system gives it.
    [[nodiscard]] std::string getDescriptionProperty() const;
    /// True if the desktop is wider than 16:10, as in XNA.
    [[nodiscard]] bool getIsWideScreenProperty() const;
    /// A name by position, as XNA spells it: DISPLAY1 after a Windows device prefix.
    [[nodiscard]] std::string getDeviceNameProperty() const;
    /// True for the main display.
    [[nodiscard]] bool getIsDefaultAdapterProperty() const { return index_ == 0; }

    /// True for both profiles: the OpenGL that Vantage needs covers HiDef.
    [[nodiscard]] bool IsProfileSupported(GraphicsProfile graphicsProfile) const;
    ///@{
    /// Gives the nearest settings that every device supports, and true if they are the ones asked for.
    bool QueryRenderTargetFormat(GraphicsProfile graphicsProfile, SurfaceFormat format, DepthFormat depthFormat,
                                 int multiSampleCount, SurfaceFormat& selectedFormat, DepthFormat& selectedDepthFormat,
                                 int& selectedMultiSampleCount) const;
    bool QueryBackBufferFormat(GraphicsProfile graphicsProfile, SurfaceFormat format, DepthFormat depthFormat,
                               int multiSampleCount, SurfaceFormat& selectedFormat, DepthFormat& selectedDepthFormat,
                               int& selectedMultiSampleCount) const;
    ///@}
    /// True for the same display.
    bool operator==(const GraphicsAdapter&) const = default;

private:
    explicit GraphicsAdapter(std::size_t index) : index_(index) {}

    std::size_t index_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
