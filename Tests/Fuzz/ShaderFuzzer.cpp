#include "Formats/Shaders/ShaderSource.hpp"
#include "Fuzzer.hpp"

void Fuzz(Formats::Bytes input) {
    const Formats::ShaderSource shader = Formats::ReadShaderSource(Formats::AsChars(input), "fuzz.glsl");
    Require(!shader.Techniques.empty());
    for (const Formats::ShaderTechnique& technique : shader.Techniques) Require(!technique.Passes.empty());
}
