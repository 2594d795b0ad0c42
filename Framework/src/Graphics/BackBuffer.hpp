#pragma once
#include <memory>
#include <optional>

#include "Graphics/GL/Surface.hpp"
#include "Microsoft/Xna/Framework/Graphics/PresentationParameters.hpp"
#include "Platform/Window.hpp"

namespace Vantage::Detail {
/// The surface that a frame is drawn on: the window's own where it can be, since copying one costs a pass over
/// every pixel, and otherwise a framebuffer object that is copied to the window.
class BackBuffer {
public:
    BackBuffer(std::shared_ptr<Platform::Window> window, GL::Context& context, GL::Pipeline& pipeline)
        : window_(std::move(window)), context_(&context), pipeline_(&pipeline) {}

    void Reset(const PresentationParameters& parameters);
    void Present();

    [[nodiscard]] const PresentationParameters& getParameters() const { return parameters_; }
    [[nodiscard]] GL::Surface& getSurface() { return *surface_; }

private:
    [[nodiscard]] bool NeedsOwnTexture(const PresentationParameters& parameters) const;
    void MakeSurface(PresentationParameters parameters);

    std::shared_ptr<Platform::Window> window_;
    GL::Context* context_;
    GL::Pipeline* pipeline_;
    PresentationParameters parameters_;
    std::unique_ptr<GL::Texture> texture_;
    std::optional<GL::Surface> surface_;
};
}  // namespace Vantage::Detail
