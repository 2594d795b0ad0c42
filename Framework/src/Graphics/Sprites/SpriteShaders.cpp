#include "Graphics/Sprites/SpriteShaders.hpp"

#include <bit>

#include "System/Text.hpp"

namespace Vantage::Detail {
constexpr std::string_view SpriteSource = R"(
#ifdef VERTEX
uniform mat4 SpriteTransform;
layout(location = 0) in vec4 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 TextureCoordinate;
layout(location = 3) in float Slot;
out vec4 tint;
out vec2 uv;
flat out float slot;
void main() {
    gl_Position = SpriteTransform * Position;
    tint = Color;
    uv = TextureCoordinate;
    slot = Slot;
}
#else
uniform sampler2D Textures[SLOTS];
in vec4 tint;
in vec2 uv;
flat in float slot;
out vec4 pixel;
#if SLOTS == 1
void main() { pixel = texture(Textures[0], uv) * tint; }
#else
// Inside a branch, GLSL does not promise the slopes that choose a mipmap, so they are taken outside.
#define READ(index) textureGrad(Textures[index], uv, across, down)
void main() {
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    pixel = CHOOSE * tint;
}
#endif
#endif
)";

// GLSL cannot index samplers by a variable, so this is a binary search written out.
static std::string Choice(std::size_t first, std::size_t count) {
    if (count == 1) return Join("READ(", first, ")");
    const std::size_t middle = first + count / 2;
    return Join("(slot < ", middle - 1, ".5 ? ", Choice(first, count / 2), " : ", Choice(middle, count / 2), ")");
}

GL::Program& SpriteShaders::For(std::size_t textureCount) {
    auto& program = programs_[static_cast<std::size_t>(std::bit_width(textureCount - 1))];
    if (program) return *program;

    const std::size_t slots = std::bit_ceil(textureCount);
    program.emplace(*context_, "SpriteBatch",
                    Join("#define SLOTS ", slots, "\n#define CHOOSE ", Choice(0, slots), "\n"), SpriteSource,
                    SpriteSource);
    program->SlotsRead = slots;
    for (std::size_t slot = 1; slot < slots; ++slot) {
        const std::array unit{static_cast<double>(slot)};
        program->Set(program->Locate(Join("Textures[", slot, "]")).value(), {Formats::ShaderType::Kind::Sampler, 1, 1},
                     unit);
    }
    return *program;
}
}  // namespace Vantage::Detail
