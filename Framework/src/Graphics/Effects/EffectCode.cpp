#include "Graphics/Effects/EffectCode.hpp"

#include "Formats/FormatError.hpp"
#include "Graphics/Device.hpp"
#include "Graphics/Geometry/Semantics.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
using Formats::ShaderType;

// The vertex shader for a source that has none. It serves the fragment shader's inputs by type, whatever their names.
static std::string SpriteVertexShader(const std::vector<Formats::ShaderInput>& inputs) {
    std::string declarations;
    std::string assignments;
    for (const auto& [qualifier, type, name] : inputs) {
        const std::string declaration = Join(" out ", type, " ", name, ";");
        if ((type != "vec4" && type != "vec2") || declarations.find(declaration) != std::string::npos) continue;
        declarations += Join(qualifier, declaration);
        assignments += Join(name, type == "vec4" ? " = VantageColor;" : " = VantageTexCoord;");
    }
    return Join("uniform mat4 SpriteTransform; in vec4 VantagePosition; in vec4 VantageColor; in vec2 VantageTexCoord;",
                declarations, "void main() { gl_Position = SpriteTransform * VantagePosition;", assignments, "}");
}

EffectCode::EffectCode(Device& device, std::string_view source, std::string fileName)
    : Resource(device, "Effect"),
      fileName_(std::move(fileName)),
      source_(Formats::ReadShaderSource(source, fileName_)) {
    std::erase_if(source_.Uniforms,
                  [](const auto& uniform) { return uniform.Name == "SpriteTransform"; });  // The device sets it.
    for (const Formats::ShaderUniform& uniform : source_.Uniforms) ListLeaves(uniform, uniform.Name);
    for (const auto& [technique, passes] : source_.Techniques) {
        for (const std::string& pass : passes)
            passDefines_.push_back(Join("#define TECHNIQUE_", technique, " 1\n#define PASS_", pass, " 1\n"));
    }
}

void EffectCode::ListLeaves(const Formats::ShaderUniform& uniform, const std::string& path) {
    for (int index = 0; index < std::max(uniform.Length, 1); ++index) {
        const std::string element = uniform.Length == 0 ? path : Join(path, "[", index, "]");
        for (const Formats::ShaderUniform& member : uniform.Members)
            ListLeaves(member, Join(element, ".", member.Name));
        if (uniform.Type.Component == ShaderType::Kind::Struct) continue;
        leaves_.push_back(
            {element, uniform.Type, uniform.Type.Component == ShaderType::Kind::Sampler ? samplers_++ : 0});
    }
}

void EffectCode::CompilePasses() {
    for (std::size_t number = 0; number < passDefines_.size(); ++number) Program(number);
}

EffectCode::Linked& EffectCode::Program(std::size_t number) {
    if (number >= programs_.size()) programs_.resize(number + 1);
    if (!programs_[number]) programs_[number] = Link(number);
    return *programs_[number];
}

std::unique_ptr<EffectCode::Linked> EffectCode::Link(std::size_t number) const {
    const std::string defines =
        Join(passDefines_[number % passDefines_.size()], "#define VANTAGE_PROGRAM ", number, "\n");
    const std::string vertex = source_.HasVertexStage ? source_.Text : SpriteVertexShader(source_.Inputs);
    auto linked = std::make_unique<Linked>(Linked{{getDevice()->Use(), fileName_, defines, vertex, source_.Text}, {}});
    GL::Program& program = linked->Program;

    for (const GL::Attribute& input : program.getAttributes()) {
        if (SemanticOf(input.Name)) continue;
        throw Formats::FormatError(Join(fileName_, ": the vertex input \"", input.Name,
                                        "\" does not say what it needs. End its name with a VertexElementUsage, as in "
                                        "Position, Color, Normal or TexCoord1."));
    }
    for (std::size_t index = 0; index < leaves_.size(); ++index) {
        const Leaf& leaf = leaves_[index];
        const std::optional<int> location = program.Locate(leaf.Path);
        if (!location) continue;
        linked->Uses.push_back({index, *location, {}});
        if (leaf.Type.Component != ShaderType::Kind::Sampler) continue;
        program.Set(*location, leaf.Type, std::array{static_cast<double>(leaf.Slot)});
        program.SlotsRead = leaf.Slot + 1;
    }
    return linked;
}

void EffectCode::Free() {
    Device& device = *getDevice();
    for (const auto& linked : programs_) {
        if (linked && device.EffectProgram == &linked->Program) device.EffectProgram = nullptr;
    }
    device.Use().BindProgram({});  // OpenGL keeps a deleted program for as long as it is bound.
    programs_.clear();
}
}  // namespace Vantage::Detail
