#include "Graphics/Device.hpp"

#include <algorithm>

#include "Graphics/Geometry/Geometry.hpp"
#include "Graphics/Sprites/SpriteRenderer.hpp"
#include "Platform/Clock.hpp"
#include "System/ArgumentException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {

static TextureState& StateOf(const RenderTarget2D& target) { return *Access::Find<TextureState>(target); }

Device::Device(GraphicsDevice& owner, const std::shared_ptr<Platform::Window>& window,
               const PresentationParameters& parameters)
    : Owner(owner),
      context_(window),
      backBuffer_(window, context_, pipeline_),
      geometry_(std::make_unique<Geometry>(*this, context_)) {
    targets_.reserve(MaxTargets);
    Reset(parameters);
}

Device::~Device() {
    context_.PrepareToClose();
    sprites_.reset();
    Resources.ReleaseAll();
}

GL::Context& Device::Use() {
    context_.MakeCurrent();
    if (sprites_) sprites_->Flush();
    return context_;
}

SpriteRenderer& Device::getSprites() {
    if (!sprites_) sprites_ = std::make_unique<SpriteRenderer>(*this, Use());
    return *sprites_;
}

void Device::Reset(const PresentationParameters& parameters) {
    Use();
    backBuffer_.Reset(parameters);
    LeaveTargets();
    CoverSurface();
    NoteExtent(getSurface().getShape().Size);
}

void Device::Present() {
    Use();
    if (!targets_.empty()) {
        throw System::InvalidOperationException(
            "GraphicsDevice::Present: a render target is still bound. Call SetRenderTarget(nullptr) before Draw ends.");
    }
    backBuffer_.Present();
    Resources.ReleaseDropped();
    pipeline_.TrimSamplers();
    const System::TimeSpan now = Platform::RunTime();
    Frame.FrameTime = now - std::exchange(lastPresent_, now).value_or(now);
    LastFrame = std::exchange(Frame, {});
}

GL::Surface& Device::getSurface() {
    return targets_.empty() ? backBuffer_.getSurface() : *StateOf(targets_[0]).Surface;
}

void Device::CoverSurface() {
    const Point size = getSurface().getShape().Size;
    State.Scissor = {0, 0, size.X, size.Y};
    State.Viewport = Viewport(State.Scissor);
}

void Device::LeaveTargets() {
    getSurface().setCompanions({});
    for (const RenderTarget2D& target : targets_) {
        TextureState& state = StateOf(target);
        state.Surface->Resolve();
        state.Texels->MakeMipmaps();
        state.Bound = false;
    }
    targets_.clear();
}

static void RequireCompatible(const Device& device, std::span<const RenderTarget2D* const> targets) {
    constexpr const char* Call = "GraphicsDevice::SetRenderTarget";

    for (std::size_t index = 0; index < targets.size(); ++index) {
        const auto& state = Access::On<TextureState>(device, *targets[index], Call);
        if (!state.Target)
            throw System::ArgumentException(Join(Call, ": the ", state.Describe(), " is not a render target."));
        for (const RenderTarget2D* earlier : targets.first(index)) {
            const TextureState& other = StateOf(*earlier);
            if (&other != &state && other.Size == state.Size && other.Target->Samples == state.Target->Samples)
                continue;
            throw System::ArgumentException(
                Join(Call, "s: target ", index, " repeats another, or differs from it in size or sample count."));
        }
    }
}

void Device::SetTargets(std::span<const RenderTarget2D* const> targets) {
    Use();
    RequireCompatible(*this, targets);
    if (std::ranges::equal(targets, targets_, [](const auto* wanted, const auto& bound) { return *wanted == bound; }))
        return;

    std::array<RenderTarget2D, MaxTargets> held;  // The device may be all that keeps one of them alive.
    std::ranges::transform(targets, held.begin(), [](const auto* target) { return *target; });
    LeaveTargets();
    targets_.assign(held.begin(), held.begin() + std::ssize(targets));

    const auto enter = [](GL::Surface& surface, RenderTargetUsage usage) {
        if (usage != RenderTargetUsage::DiscardContents) return;
        surface.Clear(ClearOptions::Target | ClearOptions::DepthBuffer | ClearOptions::Stencil, Vector4::UnitW, 1, 0);
    };
    std::array<GL::Surface*, MaxTargets> surfaces{};
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        TextureState& state = StateOf(targets_[index]);
        state.Bound = true;
        Unslot(state);
        surfaces[index] = &*state.Surface;
        enter(*state.Surface, state.Target->Usage);
    }
    if (targets_.empty()) enter(getSurface(), backBuffer_.getParameters().getRenderTargetUsageProperty());
    if (targets_.size() > 1) getSurface().setCompanions(std::span(surfaces).subspan(1, targets_.size() - 1));
    CoverSurface();
}

void Device::Unslot(TextureState& texture) { std::ranges::replace(Textures.slots_, &texture, nullptr); }

void Device::ApplyState() {
    GL::Surface& surface = getSurface();
    surface.Bind(State.DepthStencil.getDepthBufferEnableProperty() || State.DepthStencil.getStencilEnableProperty());
    pipeline_.Apply(State, surface.getShape());
}

void Device::ApplyProgram(GL::Program& program, const Matrix& spriteTransform) {
    // The viewport last applied: the game may have set another while the sprites of this draw were waiting.
    const Viewport& viewport = pipeline_.getViewport();
    const auto width = static_cast<float>(std::max(viewport.getWidthProperty(), 1));
    const auto height = static_cast<float>(std::max(viewport.getHeightProperty(), 1));
    const Matrix pixelsToClip(2 / width, 0, 0, 0, 0, -2 / height, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1);
    program.Bind(getSurface().getShape().Flipped, spriteTransform * pixelsToClip);
}

const GL::Program& Device::ApplyEffect(const char* call) {
    if (!EffectProgram) {
        throw System::InvalidOperationException(
            Join(call,
                 ": no effect is applied. Call Apply on a pass of one, such as a BasicEffect, after any SpriteBatch."));
    }
    ApplyState();
    ApplyProgram(*EffectProgram, SpriteTransform);
    for (std::size_t slot = 0; slot < EffectProgram->SlotsRead; ++slot) {
        if (Slot(slot)) Slot(slot)->RequireFilter(Sampler(slot), call);
        Slot(slot) ? context_.BindTexture(slot, Slot(slot)->Texels->Complete()) : context_.BindTexture(slot, {});
        pipeline_.BindSampler(slot, Sampler(slot));
    }
    return *EffectProgram;
}
}  // namespace Vantage::Detail
