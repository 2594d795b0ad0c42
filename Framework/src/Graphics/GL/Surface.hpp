#pragma once
#include <optional>
#include <span>

#include "Graphics/GL/Pipeline.hpp"
#include "Graphics/GL/Texture.hpp"
#include "Microsoft/Xna/Framework/Graphics/ClearOptions.hpp"

namespace Vantage::GL {
/// Something to draw on: the window's own framebuffer, or a framebuffer object round a texture.
class Surface {
public:
    /// The window's own.
    Surface(Context& context, Pipeline& pipeline, const SurfaceShape& shape);
    /// The texture must outlive the surface. The sample count is cut to what the driver has.
    Surface(Context& context, Pipeline& pipeline, const SurfaceShape& shape, Texture& color, int samples);

    [[nodiscard]] const SurfaceShape& getShape() const { return shape_; }
    [[nodiscard]] int getSamples() const { return samples_; }

    /// Notes a clear, to be done when it first matters. One that the next clear covers, or one of a depth buffer that
    /// nothing tests, is never done.
    void Clear(ClearOptions options, const Vector4& color, float depth, int stencil);
    /// Makes this the surface that draws go to.
    void Bind(bool testsDepthOrStencil);
    /// Draws into these as well, as the fragment shader's outputs from 1 on.
    void setCompanions(std::span<Surface* const> others);

    /// Brings the texture up to date with all that was drawn.
    void Resolve();
    /// Reads an unflipped surface, top row first.
    void Read(const Rectangle& area, std::uint8_t* pixels);
    /// Stretches the picture over part of the window, and blacks out the rest.
    void CopyToWindow(const Rectangle& area, Point windowSize);

private:
    [[nodiscard]] const Object& DrawnTo() const { return samples_ > 0 ? multisampled_ : framebuffer_; }
    void Attach(unsigned attachment) const;

    Context* context_;
    Pipeline* pipeline_;
    SurfaceShape shape_;
    Texture* color_ = nullptr;
    int samples_ = 0;
    Object colorSamples_;
    Object depth_;
    Object framebuffer_;
    Object multisampled_;
    std::size_t companions_ = 0;
    std::optional<Vector4> clearColor_;
    std::optional<float> clearDepth_;
    std::optional<int> clearStencil_;
};
}  // namespace Vantage::GL
