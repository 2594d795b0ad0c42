#pragma once
#include <array>
#include <optional>

#include "Graphics/GL/Program.hpp"

namespace Vantage::Detail {
/// The shaders that draw sprites when there is no effect. Each is compiled when first needed.
class SpriteShaders {
public:
    // The locations of their inputs.
    enum Input : unsigned { Position, Tint, Uv, Slot };

    explicit SpriteShaders(GL::Context& context) : context_(&context) {}

    /// The simplest program that chooses among that many textures.
    GL::Program& For(std::size_t textureCount);

private:
    GL::Context* context_;
    std::array<std::optional<GL::Program>, 5> programs_;  // For 1, 2, 4, 8 and 16.
};
}  // namespace Vantage::Detail
