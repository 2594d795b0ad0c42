#pragma once
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "Microsoft/Xna/Framework/Graphics/RenderTarget2D.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Vantage/ScreenLayout.hpp"

namespace Vantage {
/// Lets a game draw at one resolution whatever the size of its window. It reads the back buffer's size at every
/// call, so it needs no telling about a resize. Once the device has gone, calls throw ObjectDisposedException.
class VirtualScreen {
public:
    /// Sizes are in virtual pixels. Throws std::invalid_argument unless both are from 1 to 32768.
    VirtualScreen(Xna::Graphics::GraphicsDevice& device, int width, int height, ScreenFit fit = ScreenFit::Letterbox);

    ///@{
    /// How the picture is fitted to the back buffer.
    [[nodiscard]] ScreenFit getFit() const { return fit_; }
    void setFit(ScreenFit fit) { fit_ = fit; }
    ///@}
    /// Where the picture lies on the back buffer now. Its Magnify draws at full resolution, with no Begin or End.
    [[nodiscard]] ScreenLayout getLayout() const;
    /// All of the virtual screen: the viewport to give a camera.
    [[nodiscard]] Xna::Graphics::Viewport getViewport() const { return getLayout().getViewport(); }
    /// A back-buffer point, such as the mouse, in virtual pixels.
    [[nodiscard]] Xna::Vector2 ToVirtual(Xna::Vector2 point) const { return getLayout().ToVirtual(point); }
    /// False for a back-buffer point that is on the bars.
    [[nodiscard]] bool Contains(Xna::Vector2 point) const { return getLayout().Contains(point); }

    /// Sends drawing to the virtual screen, which has depth and stencil and is not cleared. After drawing to a render
    /// target of your own, call it again to carry on.
    void Begin();
    /// Returns to the back buffer, fills it with `bars` and draws the picture on it. As after any SpriteBatch, the
    /// device keeps the batch's states. Throws InvalidOperationException without a Begin.
    void End(Xna::Color bars = Xna::Color::Black,
             const Xna::Graphics::SamplerState& sampler = Xna::Graphics::SamplerState::PointClamp);

private:
    [[nodiscard]] Xna::Graphics::GraphicsDevice& Device() const;

    Xna::Graphics::SpriteBatch batch_;
    Xna::Graphics::RenderTarget2D target_;
    Xna::Point size_;
    ScreenFit fit_;
    bool begun_ = false;
};
}  // namespace Vantage
