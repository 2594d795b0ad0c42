#pragma once
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "Graphics/BackBuffer.hpp"
#include "Graphics/GL/Program.hpp"
#include "Graphics/ResourceList.hpp"
#include "Graphics/TextureState.hpp"
#include "Vantage/FrameStatistics.hpp"

namespace Vantage::Detail {
class EffectCode;
class Geometry;
class SpriteRenderer;

constexpr std::size_t MaxTargets = 4;  // As many as both APIs promise.

/// What lies behind a GraphicsDevice. Setting a state only notes it; OpenGL hears of it at the next draw.
class Device {
public:
    Device(GraphicsDevice& owner, const std::shared_ptr<Platform::Window>& window,
           const PresentationParameters& parameters);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Comes before anything that touches OpenGL. Sprites wait after End in case the next batch can share their draw
    /// call, and this sends them first, so that nothing can tell that they waited.
    GL::Context& Use();
    /// The same, but leaves the sprites waiting.
    void MakeCurrent() { context_.MakeCurrent(); }
    void RequireOwnThread() const { context_.RequireOwnThread(); }
    [[nodiscard]] bool IsOwnThread() const { return context_.IsOwnThread(); }
    [[nodiscard]] const GL::Limits& getLimits() const { return context_.getLimits(); }
    [[nodiscard]] GL::Pipeline& getPipeline() { return pipeline_; }
    [[nodiscard]] BackBuffer& getBackBuffer() { return backBuffer_; }
    [[nodiscard]] Geometry& getGeometry() { return *geometry_; }
    [[nodiscard]] SpriteRenderer& getSprites();

    void Reset(const PresentationParameters& parameters);
    void Present();

    /// Up to MaxTargets. An empty list binds the back buffer.
    void SetTargets(std::span<const RenderTarget2D* const> targets);
    [[nodiscard]] const std::vector<RenderTarget2D>& getTargets() const { return targets_; }
    [[nodiscard]] GL::Surface& getSurface();
    /// The largest width and height that any surface or viewport has had, beyond which no sprite can be seen.
    [[nodiscard]] Point getExtent() const { return extent_; }
    void NoteExtent(Point size) { extent_ = {std::max(extent_.X, size.X), std::max(extent_.Y, size.Y)}; }

    [[nodiscard]] TextureState*& Slot(std::size_t slot) { return Textures.slots_[slot]; }
    [[nodiscard]] SamplerState& Sampler(std::size_t slot) { return Samplers.states_[slot]; }
    void Unslot(TextureState& texture);

    /// Binds the surface and sends the fixed-function state.
    void ApplyState();
    /// Binds a program for the surface, with this transform ahead of the one from pixels to clip space.
    void ApplyProgram(GL::Program& program, const Matrix& spriteTransform);
    /// Both, for the effect pass last applied, and its textures too. Throws InvalidOperationException if there is none.
    const GL::Program& ApplyEffect(const char* call);

    GraphicsDevice& Owner;
    ResourceList Resources;
    GL::DrawState State;
    TextureCollection Textures{*this};
    SamplerStateCollection Samplers;
    GL::Program* EffectProgram = nullptr;       // Of the pass last applied, until a batch puts its own in place.
    Matrix SpriteTransform = Matrix::Identity;  // Of the last batch, for effects that have no vertex shader.
    std::shared_ptr<EffectCode> StockCode;      // The stock effects' shaders, once one has been made.
    FrameStatistics Frame;
    FrameStatistics LastFrame;

private:
    void LeaveTargets();
    void CoverSurface();

    GL::Context context_;
    GL::Pipeline pipeline_{context_};
    BackBuffer backBuffer_;
    std::vector<RenderTarget2D> targets_;
    std::unique_ptr<Geometry> geometry_;
    std::unique_ptr<SpriteRenderer> sprites_;
    Point extent_;
    std::optional<System::TimeSpan> lastPresent_;
};
}  // namespace Vantage::Detail
