#include "Graphics/GL/Pipeline.hpp"

#include <algorithm>

#include "Graphics/GL/Functions.hpp"
#include "System/NotSupportedException.hpp"

namespace Vantage::GL {
// Each table is in the order of its enum.
constexpr GLenum BlendFactors[] = {GL_ONE,
                                   GL_ZERO,
                                   GL_SRC_COLOR,
                                   GL_ONE_MINUS_SRC_COLOR,
                                   GL_SRC_ALPHA,
                                   GL_ONE_MINUS_SRC_ALPHA,
                                   GL_DST_COLOR,
                                   GL_ONE_MINUS_DST_COLOR,
                                   GL_DST_ALPHA,
                                   GL_ONE_MINUS_DST_ALPHA,
                                   GL_CONSTANT_COLOR,
                                   GL_ONE_MINUS_CONSTANT_COLOR,
                                   GL_SRC_ALPHA_SATURATE};
constexpr GLenum BlendEquations[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MAX, GL_MIN};
constexpr GLenum Comparisons[] = {GL_ALWAYS, GL_NEVER,  GL_LESS,    GL_LEQUAL,
                                  GL_EQUAL,  GL_GEQUAL, GL_GREATER, GL_NOTEQUAL};
constexpr GLenum StencilOperations[] = {GL_KEEP,      GL_ZERO, GL_REPLACE, GL_INCR_WRAP,
                                        GL_DECR_WRAP, GL_INCR, GL_DECR,    GL_INVERT};
constexpr GLint AddressModes[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
constexpr GLint MinFilters[] = {GL_LINEAR_MIPMAP_LINEAR,  GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR,
                                GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR,  GL_LINEAR_MIPMAP_LINEAR,
                                GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR,  GL_NEAREST_MIPMAP_NEAREST};
constexpr GLint MagFilters[] = {GL_LINEAR,  GL_NEAREST, GL_LINEAR, GL_LINEAR, GL_NEAREST,
                                GL_NEAREST, GL_NEAREST, GL_LINEAR, GL_LINEAR};
constexpr float DepthSteps[] = {0, 65535, 16777215, 16777215};

static void Turn(GLenum feature, bool on) { on ? gl.Enable(feature) : gl.Disable(feature); }

static void ApplyWriteMasks(const BlendState& state, bool es) {
    const std::array masks{state.getColorWriteChannelsProperty(), state.getColorWriteChannels1Property(),
                           state.getColorWriteChannels2Property(), state.getColorWriteChannels3Property()};
    for (GLuint target = 0; target < masks.size(); ++target) {
        const auto has = [&](ColorWriteChannels channel) -> GLboolean {
            return Detail::HasFlag(masks[target], channel);
        };
        using enum ColorWriteChannels;
        if (target == 0) {
            gl.ColorMask(has(Red), has(Green), has(Blue), has(Alpha));
        } else if (!es && masks[target] != masks[0]) {
            gl.ColorMaski(target, has(Red), has(Green), has(Blue), has(Alpha));
        }
    }
    if (es) return;
    Turn(GL_SAMPLE_MASK, state.getMultiSampleMaskProperty() != -1);
    gl.SampleMaski(0, static_cast<GLbitfield>(state.getMultiSampleMaskProperty()));
}

// XNA does not blend at all with these four weights, whatever the functions.
static bool IsOpaque(const BlendState& state) {
    return state.getColorSourceBlendProperty() == Blend::One && state.getAlphaSourceBlendProperty() == Blend::One &&
           state.getColorDestinationBlendProperty() == Blend::Zero &&
           state.getAlphaDestinationBlendProperty() == Blend::Zero;
}

static void ApplyBlend(const BlendState& state, bool es) {
    ApplyWriteMasks(state, es);
    Turn(GL_BLEND, !IsOpaque(state));
    if (IsOpaque(state)) return;

    gl.BlendFuncSeparate(Lookup(BlendFactors, state.getColorSourceBlendProperty()),
                         Lookup(BlendFactors, state.getColorDestinationBlendProperty()),
                         Lookup(BlendFactors, state.getAlphaSourceBlendProperty()),
                         Lookup(BlendFactors, state.getAlphaDestinationBlendProperty()));
    gl.BlendEquationSeparate(Lookup(BlendEquations, state.getColorBlendFunctionProperty()),
                             Lookup(BlendEquations, state.getAlphaBlendFunctionProperty()));
    const Vector4 factor = state.getBlendFactorProperty().ToVector4();
    gl.BlendColor(factor.X, factor.Y, factor.Z, factor.W);
}

static void ApplyDepthStencil(const DepthStencilState& state, DepthFormat format) {
    // A window always has both buffers, even if the game asked for neither.
    const bool stencil = state.getStencilEnableProperty() && format == DepthFormat::Depth24Stencil8;
    Turn(GL_DEPTH_TEST, state.getDepthBufferEnableProperty() && format != DepthFormat::None);
    gl.DepthMask(state.getDepthBufferWriteEnableProperty());
    gl.DepthFunc(Lookup(Comparisons, state.getDepthBufferFunctionProperty()));
    Turn(GL_STENCIL_TEST, stencil);
    if (!stencil) return;

    const auto rules = [&](GLenum face, CompareFunction test, StencilOperation fail, StencilOperation depthFail,
                           StencilOperation pass) {
        gl.StencilFuncSeparate(face, Lookup(Comparisons, test), state.getReferenceStencilProperty(),
                               static_cast<GLuint>(state.getStencilMaskProperty()));
        gl.StencilOpSeparate(face, Lookup(StencilOperations, fail), Lookup(StencilOperations, depthFail),
                             Lookup(StencilOperations, pass));
    };
    gl.StencilMask(static_cast<GLuint>(state.getStencilWriteMaskProperty()));
    rules(GL_FRONT_AND_BACK, state.getStencilFunctionProperty(), state.getStencilFailProperty(),
          state.getStencilDepthBufferFailProperty(), state.getStencilPassProperty());
    if (!state.getTwoSidedStencilModeProperty()) return;
    rules(GL_BACK, state.getCounterClockwiseStencilFunctionProperty(), state.getCounterClockwiseStencilFailProperty(),
          state.getCounterClockwiseStencilDepthBufferFailProperty(), state.getCounterClockwiseStencilPassProperty());
}

static void ApplyRasterizer(const RasterizerState& state, const SurfaceShape& surface, bool es) {
    gl.FrontFace(surface.Flipped ? GL_CCW : GL_CW);  // The front is what looks clockwise in the finished picture.
    Turn(GL_CULL_FACE, state.getCullModeProperty() != CullMode::None);
    gl.CullFace(state.getCullModeProperty() == CullMode::CullClockwiseFace ? GL_FRONT : GL_BACK);
    Turn(GL_SCISSOR_TEST, state.getScissorTestEnableProperty());
    const bool biased = state.getDepthBiasProperty() != 0 || state.getSlopeScaleDepthBiasProperty() != 0;
    Turn(GL_POLYGON_OFFSET_FILL, biased);
    gl.PolygonOffset(state.getSlopeScaleDepthBiasProperty(),
                     state.getDepthBiasProperty() * Lookup(DepthSteps, surface.Depth));
    if (es) return;
    Turn(GL_POLYGON_OFFSET_LINE, biased);
    Turn(GL_MULTISAMPLE, state.getMultiSampleAntiAliasProperty());
    gl.PolygonMode(GL_FRONT_AND_BACK, state.getFillModeProperty() == FillMode::WireFrame ? GL_LINE : GL_FILL);
}

static void ApplyArea(decltype(&glViewport) set, const Rectangle& area, const SurfaceShape& surface) {
    const auto fromBottom = static_cast<int>(std::int64_t{surface.Size.Y} - area.Y - area.Height);
    set(area.X, surface.Flipped ? area.Y : fromBottom, area.Width, area.Height);
}

static void ApplyViewport(const Viewport& viewport, const SurfaceShape& surface, bool es) {
    ApplyArea(gl.Viewport, viewport.getBoundsProperty(), surface);
    const float nearest = viewport.getMinDepthProperty();
    const float farthest = viewport.getMaxDepthProperty();
    es ? gl.DepthRangef(nearest, farthest) : gl.DepthRange(nearest, farthest);
}

void Pipeline::Apply(const DrawState& state, const SurfaceShape& surface) {
    if (Holds(state) && surface == surface_) return;
    const bool es = context_->getLimits().Es;
    if (es && state.Rasterizer.getFillModeProperty() == FillMode::WireFrame) {
        throw System::NotSupportedException(
            "GraphicsDevice: OpenGL ES has no FillMode::WireFrame. Draw a LineList instead.");
    }
    if (!surface.Blends && !IsOpaque(state.Blend)) {
        throw System::NotSupportedException(
            "GraphicsDevice: this OpenGL ES driver cannot blend into 32-bit floats. Use BlendState::Opaque, or a "
            "HalfVector4 target.");
    }
    const bool all = !applied_ || unmasked_ || surface != surface_;
    const auto changed = [&](auto part) { return all || state.*part != *applied_.*part; };
    if (changed(&DrawState::Blend)) ApplyBlend(state.Blend, es);
    if (changed(&DrawState::DepthStencil)) ApplyDepthStencil(state.DepthStencil, surface.Depth);
    if (changed(&DrawState::Rasterizer)) ApplyRasterizer(state.Rasterizer, surface, es);
    if (changed(&DrawState::Viewport)) ApplyViewport(state.Viewport, surface, es);
    if (changed(&DrawState::Scissor)) ApplyArea(gl.Scissor, state.Scissor, surface);
    applied_ = state;
    surface_ = surface;
    unmasked_ = false;
}

void Pipeline::Unmask() {
    if (std::exchange(unmasked_, true)) return;
    gl.Disable(GL_SCISSOR_TEST);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.DepthMask(GL_TRUE);
    gl.StencilMask(~0U);
}

static Object MakeSampler(const SamplerState& state, const Limits& limits) {
    Object sampler(Object::Kind::Sampler);
    const GLuint name = sampler.Name();
    gl.SamplerParameteri(name, GL_TEXTURE_MIN_FILTER, Lookup(MinFilters, state.getFilterProperty()));
    gl.SamplerParameteri(name, GL_TEXTURE_MAG_FILTER, Lookup(MagFilters, state.getFilterProperty()));
    gl.SamplerParameteri(name, GL_TEXTURE_WRAP_S, Lookup(AddressModes, state.getAddressUProperty()));
    gl.SamplerParameteri(name, GL_TEXTURE_WRAP_T, Lookup(AddressModes, state.getAddressVProperty()));
    if (state.getMaxMipLevelProperty() > 0)
        gl.SamplerParameterf(name, GL_TEXTURE_MIN_LOD, static_cast<float>(state.getMaxMipLevelProperty()));
    if (!limits.Es) gl.SamplerParameterf(name, GL_TEXTURE_LOD_BIAS, state.getMipMapLevelOfDetailBiasProperty());
    if (state.getFilterProperty() == TextureFilter::Anisotropic && limits.Anisotropy > 1) {
        const auto wanted = static_cast<float>(state.getMaxAnisotropyProperty());
        gl.SamplerParameterf(name, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::clamp(wanted, 1.0F, limits.Anisotropy));
    }
    return sampler;
}

void Pipeline::BindSampler(std::size_t slot, const SamplerState& state) {
    const auto known =
        std::ranges::find_if(samplers_, [&](const auto& entry) { return SameBytes(entry.first, state); });
    if (known != samplers_.end()) return context_->BindSampler(slot, known->second);
    samplers_.emplace_back(state, MakeSampler(state, context_->getLimits()));
    context_->BindSampler(slot, samplers_.back().second);
}

void Pipeline::TrimSamplers() {
    if (samplers_.size() > 4 * SlotCount) samplers_.clear();
}
}  // namespace Vantage::GL
