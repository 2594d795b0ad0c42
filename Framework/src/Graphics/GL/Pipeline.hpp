#pragma once
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "Graphics/GL/Context.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/BlendState.hpp"
#include "Microsoft/Xna/Framework/Graphics/DepthFormat.hpp"
#include "Microsoft/Xna/Framework/Graphics/DepthStencilState.hpp"
#include "Microsoft/Xna/Framework/Graphics/RasterizerState.hpp"
#include "Microsoft/Xna/Framework/Graphics/SamplerState.hpp"
#include "Microsoft/Xna/Framework/Graphics/Viewport.hpp"

namespace Vantage::GL {
/// XNA's fixed-function state.
struct DrawState {
    BlendState Blend;
    DepthStencilState DepthStencil;
    RasterizerState Rasterizer;
    Graphics::Viewport Viewport;
    Rectangle Scissor;
};

/// Much quicker than ==. Equal values can differ in their padding, which costs no more than sending them again.
template <class State>
bool SameBytes(const State& a, const State& b) {
    return std::memcmp(&a, &b, sizeof(State)) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

/// What the state's meaning in OpenGL depends on.
struct SurfaceShape {
    Point Size;
    DepthFormat Depth = DepthFormat::None;
    /// A render target is drawn upside down, so that its row 0 is the top, as in any other texture.
    bool Flipped = false;
    bool Blends = true;

    bool operator==(const SurfaceShape&) const = default;
};

/// Turns XNA's states into OpenGL's, sending only those that changed.
class Pipeline {
public:
    explicit Pipeline(Context& context) : context_(&context) {}

    void Apply(const DrawState& state, const SurfaceShape& surface);
    /// True if Apply would change nothing on the same surface.
    [[nodiscard]] bool Holds(const DrawState& state) const {
        return !unmasked_ && applied_ && SameBytes(*applied_, state);
    }
    /// Lifts the scissor and the write masks, which would limit a clear or a copy.
    void Unmask();
    void BindSampler(std::size_t slot, const SamplerState& state);
    /// Between frames, forgets the samplers if there are many, as when a game animates a mipmap bias.
    void TrimSamplers();
    [[nodiscard]] const Viewport& getViewport() const { return applied_->Viewport; }

private:
    Context* context_;
    std::optional<DrawState> applied_;
    SurfaceShape surface_;
    bool unmasked_ = false;
    std::vector<std::pair<SamplerState, Object>> samplers_;
};
}  // namespace Vantage::GL
