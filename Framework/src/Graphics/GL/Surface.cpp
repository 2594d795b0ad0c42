#include "Graphics/GL/Surface.hpp"

#include <algorithm>
#include <bit>

#include "Graphics/GL/Functions.hpp"
#include "System/NotSupportedException.hpp"
#include "System/Text.hpp"

namespace Vantage::GL {
constexpr GLenum DepthFormats[] = {0, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24, GL_DEPTH24_STENCIL8};
constexpr GLenum ColorAttachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2,
                                       GL_COLOR_ATTACHMENT3};

static int SupportedSamples(const Limits& limits, GLenum format, int wanted) {
    GLint most = limits.Samples;
    if (limits.Es && wanted > 1) {  // There, some formats have fewer, or none.
        most = 0;
        gl.GetInternalformativ(GL_RENDERBUFFER, format, GL_SAMPLES, 1, &most);
    }
    const int samples = std::min(wanted, most);
    return samples > 1 ? static_cast<int>(std::bit_floor(static_cast<unsigned>(samples))) : 0;
}

static Object MakeRenderbuffer(GLenum format, Point size, int samples) {
    Object buffer(Object::Kind::Renderbuffer);
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer.Name());
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.X, size.Y);
    CheckMemory("render target");
    return buffer;
}

Surface::Surface(Context& context, Pipeline& pipeline, const SurfaceShape& shape)
    : context_(&context), pipeline_(&pipeline), shape_(shape) {
    Clear(ClearOptions::Target | ClearOptions::DepthBuffer | ClearOptions::Stencil, Vector4::Zero, 1, 0);
}

Surface::Surface(Context& context, Pipeline& pipeline, const SurfaceShape& shape, Texture& color, int samples)
    : Surface(context, pipeline, shape) {
    const GLenum format = InternalFormat(color.getFormat());
    color_ = &color;
    shape_.Blends = CanBlendInto(context.getLimits(), color.getFormat());
    framebuffer_ = Object(Object::Kind::Framebuffer);
    context.BindFramebuffer(framebuffer_);
    Attach(GL_COLOR_ATTACHMENT0);

    samples_ = SupportedSamples(context.getLimits(), format, samples);
    if (samples_ > 0) {
        colorSamples_ = MakeRenderbuffer(format, shape.Size, samples_);
        multisampled_ = Object(Object::Kind::Framebuffer);
        context.BindFramebuffer(multisampled_);
        Attach(GL_COLOR_ATTACHMENT0);
    } else {
        clearColor_.reset();  // The texture starts as zeros.
    }
    if (shape.Depth != DepthFormat::None) {
        depth_ = MakeRenderbuffer(Lookup(DepthFormats, shape.Depth), shape.Size, samples_);
        const GLenum attachment =
            shape.Depth == DepthFormat::Depth24Stencil8 ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
        gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, depth_.Name());
    }
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw System::NotSupportedException(
            Join("The graphics card cannot draw into a surface of ", shape.Size.X, " x ", shape.Size.Y,
                 " with these formats. Try SurfaceFormat::Color and no multisampling."));
    }
}

void Surface::Attach(unsigned attachment) const {
    if (samples_ > 0)
        return gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, colorSamples_.Name());
    gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, GL_TEXTURE_2D, color_->Complete().Name(), 0);
}

void Surface::Clear(ClearOptions options, const Vector4& color, float depth, int stencil) {
    using Detail::HasFlag;
    if (HasFlag(options, ClearOptions::Target)) clearColor_ = color;
    if (HasFlag(options, ClearOptions::DepthBuffer) && shape_.Depth != DepthFormat::None) clearDepth_ = depth;
    if (HasFlag(options, ClearOptions::Stencil) && shape_.Depth == DepthFormat::Depth24Stencil8)
        clearStencil_ = stencil;
}

void Surface::Bind(bool testsDepthOrStencil) {
    context_->BindFramebuffer(DrawnTo());
    if (clearColor_) {
        pipeline_->Unmask();
        gl.ClearColor(clearColor_->X, clearColor_->Y, clearColor_->Z, clearColor_->W);
        gl.Clear(GL_COLOR_BUFFER_BIT);
        clearColor_.reset();
    }
    if (!testsDepthOrStencil || !(clearDepth_ || clearStencil_)) return;
    pipeline_->Unmask();
    if (clearDepth_ && clearStencil_) {
        gl.ClearBufferfi(GL_DEPTH_STENCIL, 0, *clearDepth_, *clearStencil_);
    } else if (clearDepth_) {
        gl.ClearBufferfv(GL_DEPTH, 0, &*clearDepth_);
    } else {
        gl.ClearBufferiv(GL_STENCIL, 0, &*clearStencil_);
    }
    clearDepth_.reset();
    clearStencil_.reset();
}

void Surface::setCompanions(std::span<Surface* const> others) {
    if (others.empty() && companions_ == 0) return;
    // A clear that is still owed belongs to the surfaces as they were joined when it was asked for.
    for (Surface* other : others) other->Bind(false);
    Bind(false);
    for (std::size_t index = 0; index < companions_; ++index)
        gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, ColorAttachments[index + 1], GL_RENDERBUFFER, 0);
    shape_.Blends = CanBlendInto(context_->getLimits(), color_->getFormat()) &&
                    std::ranges::all_of(others, [](const Surface* other) { return other->shape_.Blends; });
    for (companions_ = 0; companions_ < others.size(); ++companions_)
        others[companions_]->Attach(ColorAttachments[companions_ + 1]);
    gl.DrawBuffers(static_cast<GLsizei>(companions_ + 1), ColorAttachments);
}

void Surface::Resolve() {
    if (clearColor_) Bind(false);
    if (samples_ == 0) return;
    const auto [width, height] = shape_.Size;
    pipeline_->Unmask();
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_.Name());
    context_->BindFramebuffer(framebuffer_);
    gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Surface::Read(const Rectangle& area, std::uint8_t* pixels) {
    Resolve();
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.Name());
    ReadPixels(SurfaceFormat::Color, {area.X, shape_.Size.Y - area.getBottomProperty(), area.Width, area.Height},
               pixels);
    const auto row = [&](std::ptrdiff_t y) { return pixels + y * area.Width * 4; };
    for (int y = 0; y < area.Height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(area.Height - 1 - y));
}

void Surface::CopyToWindow(const Rectangle& area, Point windowSize) {
    Resolve();
    Surface window(*context_, *pipeline_, {windowSize});
    window.Clear(ClearOptions::Target, Vector4::UnitW, 1, 0);
    window.Bind(false);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.Name());
    gl.BlitFramebuffer(0, 0, shape_.Size.X, shape_.Size.Y, area.X, windowSize.Y - area.getBottomProperty(),
                       area.getRightProperty(), windowSize.Y - area.Y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}
}  // namespace Vantage::GL
