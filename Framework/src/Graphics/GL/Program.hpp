#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Formats/Shaders/ShaderSource.hpp"
#include "Graphics/GL/Context.hpp"
#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Matrix.hpp"

namespace Vantage::GL {
/// One column of a vertex shader's input.
struct Attribute {
    std::string Name;
    unsigned Location;
    int Column;  // Above 0 only in a matrix.
    bool Integer;
};

/// A vertex and a fragment shader, linked.
///
/// Both are GLSL with no #version line, compiled with VERTEX or FRAGMENT defined. The vertex shader works in XNA's
/// clip space, where depth runs from 0 to 1 and up is up on every surface; a wrapper round its main converts.
class Program {
public:
    /// Throws Formats::FormatError with the compiler's words, each line of them starting "fileName:line:".
    Program(Context& context, std::string_view fileName, std::string_view defines, std::string_view vertex,
            std::string_view fragment);

    [[nodiscard]] const std::vector<Attribute>& getAttributes() const { return attributes_; }
    [[nodiscard]] const Object& getObject() const { return object_; }
    /// Empty if the uniform is not there, or the compiler dropped it.
    [[nodiscard]] std::optional<int> Locate(const std::string& uniform) const;
    /// The components go row by row, as XNA counts rows.
    void Set(int location, const Formats::ShaderType& type, std::span<const double> components);
    /// Makes this the program of the next draw. The matrix goes to `uniform mat4 SpriteTransform`, if there is one.
    void Bind(bool flipped, const Matrix& spriteTransform);

    /// The program reads the texture slots below this one.
    std::size_t SlotsRead = 0;

private:
    void ListAttributes();

    Context* context_;
    Object object_{Object::Kind::Program};
    std::vector<Attribute> attributes_;
    std::optional<int> flipLocation_;
    std::optional<int> transformLocation_;
    std::optional<bool> flipped_;
    Matrix transform_;
};
}  // namespace Vantage::GL
