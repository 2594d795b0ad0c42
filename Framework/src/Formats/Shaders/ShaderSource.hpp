#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace Vantage::Formats {
/// The type of a uniform, or of each of its elements.
struct ShaderType {
    enum class Kind { Bool, Int, Unsigned, Float, Sampler, Struct };

    Kind Component = Kind::Float;
    int Rows = 1;  // As XNA counts them: a vec3 has one row of three, and a mat4x3 four rows of three.
    int Columns = 1;

    bool operator==(const ShaderType&) const = default;
};

struct ShaderUniform {
    std::string Name;
    ShaderType Type;
    int Length = 0;  // Of an array; otherwise 0.
    std::vector<ShaderUniform> Members;
    std::vector<double> Initial;  // The components of all its elements, or none.
};

struct ShaderTechnique {
    std::string Name;
    std::vector<std::string> Passes;
};

/// An `in` of the fragment shader.
struct ShaderInput {
    std::string Qualifier;  // Such as "flat", or empty.
    std::string Type;
    std::string Name;
};

/// What an effect's GLSL declares. Drivers forget unused uniforms, so they cannot be asked.
struct ShaderSource {
    /// The source with every line in its place, but without comments, #version, techniques or uniforms' initial values.
    std::string Text;
    bool HasVertexStage = false;
    std::vector<ShaderUniform> Uniforms;
    std::vector<ShaderTechnique> Techniques;  // At least one, with at least one pass.
    std::vector<ShaderInput> Inputs;
};

/// Throws FormatError, starting "fileName:line:". Mistakes that do not hinder it are left for the compiler to report.
/// The limits are 1 MiB of text, 16,384 values in all uniforms, 16 samplers, 256 passes and 32 levels of nesting.
ShaderSource ReadShaderSource(std::string_view source, std::string_view fileName);
}  // namespace Vantage::Formats
