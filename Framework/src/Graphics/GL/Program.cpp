#include "Graphics/GL/Program.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "Formats/FormatError.hpp"
#include "Graphics/GL/Functions.hpp"
#include "System/Text.hpp"

namespace Vantage::GL {
constexpr std::string_view DesktopHeader = "#version 330 core\n";
constexpr std::string_view EsHeader =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
constexpr std::string_view VertexWrapper = R"(
#undef main
uniform float VantageFlip;
void main() {
    VantageMain();
    gl_Position.y *= VantageFlip;
    gl_Position.z = 2.0 * gl_Position.z - gl_Position.w;
})";

// Drivers begin a message with "0:12(5):", "0(12) :" or "ERROR: 0:12:". Editors understand "file:12:".
static std::string NameTheFile(std::string_view log, std::string_view fileName) {
    std::string named;
    while (!log.empty()) {
        std::string_view line = log.substr(0, log.find('\n'));
        log.remove_prefix(std::min(log.size(), line.size() + 1));
        if (line.empty()) continue;
        named += Join(named.empty() ? "" : "\n", fileName, ":");
        const std::size_t place = std::min(line.find("0:"), line.find("0("));
        if (place < 10) {
            line.remove_prefix(place + 2);
            named += Join(line.substr(0, line.find_first_not_of("0123456789")), ":");
            line.remove_prefix(line.find(':') + 1);
        }
        named += Join(line.starts_with(' ') ? "" : " ", line);
    }
    return named;
}

static void RequireSuccess(GLuint name, GLenum status, decltype(&glGetShaderiv) get,
                           decltype(&glGetShaderInfoLog) getLog, std::string_view fileName) {
    GLint succeeded = GL_FALSE;
    get(name, status, &succeeded);
    if (succeeded) return;
    std::array<char, 2048> log{};
    getLog(name, log.size(), nullptr, log.data());
    throw Formats::FormatError(NameTheFile(log.data(), fileName));
}

static Object Compile(Object::Kind kind, const std::string& source, std::string_view fileName) {
    Object shader(kind);
    const char* text = source.c_str();
    gl.ShaderSource(shader.Name(), 1, &text, nullptr);
    gl.CompileShader(shader.Name());
    RequireSuccess(shader.Name(), GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog, fileName);
    return shader;
}

Program::Program(Context& context, std::string_view fileName, std::string_view defines, std::string_view vertex,
                 std::string_view fragment)
    : context_(&context) {
    const std::string header = Join(context.getLimits().Es ? EsHeader : DesktopHeader, defines);
    // The fragment shader goes first: the vertex shader may have been written from it, mistakes and all.
    const std::array shaders{
        Compile(Object::Kind::FragmentShader, Join(header, "#define FRAGMENT 1\n#line 1\n", fragment), fileName),
        Compile(Object::Kind::VertexShader,
                Join(header, "#define VERTEX 1\n#define main VantageMain\n#line 1\n", vertex, VertexWrapper),
                fileName)};
    for (const Object& shader : shaders) gl.AttachShader(object_.Name(), shader.Name());
    gl.LinkProgram(object_.Name());
    for (const Object& shader : shaders) gl.DetachShader(object_.Name(), shader.Name());
    RequireSuccess(object_.Name(), GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog, fileName);

    flipLocation_ = Locate("VantageFlip");
    transformLocation_ = Locate("SpriteTransform");
    ListAttributes();
}

void Program::ListAttributes() {
    constexpr std::array<GLenum, 4> FloatTypes{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
    constexpr std::array<std::pair<GLenum, int>, 9> MatrixColumns{{{GL_FLOAT_MAT2, 2},
                                                                   {GL_FLOAT_MAT2x3, 2},
                                                                   {GL_FLOAT_MAT2x4, 2},
                                                                   {GL_FLOAT_MAT3x2, 3},
                                                                   {GL_FLOAT_MAT3, 3},
                                                                   {GL_FLOAT_MAT3x4, 3},
                                                                   {GL_FLOAT_MAT4x2, 4},
                                                                   {GL_FLOAT_MAT4x3, 4},
                                                                   {GL_FLOAT_MAT4, 4}}};
    GLint count = 0;
    gl.GetProgramiv(object_.Name(), GL_ACTIVE_ATTRIBUTES, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 1025> name{};
        GLint size = 0;
        GLenum type = 0;
        gl.GetActiveAttrib(object_.Name(), index, name.size(), nullptr, &size, &type, name.data());
        const GLint location = gl.GetAttribLocation(object_.Name(), name.data());
        if (location < 0) continue;  // Built in, as gl_InstanceID is.
        const auto matrix = std::ranges::find(MatrixColumns, type, &std::pair<GLenum, int>::first);
        const int columns = matrix == MatrixColumns.end() ? 1 : matrix->second;
        const bool integer = columns == 1 && std::ranges::find(FloatTypes, type) == FloatTypes.end();
        for (int column = 0; column < columns; ++column)
            attributes_.push_back({name.data(), static_cast<unsigned>(location + column), column, integer});
    }
}

std::optional<int> Program::Locate(const std::string& uniform) const {
    const GLint location = gl.GetUniformLocation(object_.Name(), uniform.c_str());
    return location < 0 ? std::nullopt : std::optional(location);
}

template <class Number>
static std::array<Number, 16> Converted(std::span<const double> components) {
    std::array<Number, 16> numbers{};
    std::ranges::transform(components, numbers.begin(), [](double value) { return static_cast<Number>(value); });
    return numbers;
}

void Program::Set(int location, const Formats::ShaderType& type, std::span<const double> components) {
    using enum Formats::ShaderType::Kind;
    context_->BindProgram(object_);
    const auto width = static_cast<std::size_t>(type.Columns - 1);
    if (type.Rows > 1) {
        // XNA's rows are GLSL's columns, so the same numbers serve `vector * matrix` there and `matrix * vector` here.
        const std::array set{gl.UniformMatrix2fv,   gl.UniformMatrix2x3fv, gl.UniformMatrix2x4fv,
                             gl.UniformMatrix3x2fv, gl.UniformMatrix3fv,   gl.UniformMatrix3x4fv,
                             gl.UniformMatrix4x2fv, gl.UniformMatrix4x3fv, gl.UniformMatrix4fv};
        set[static_cast<std::size_t>(type.Rows - 2) * 3 + width - 1](location, 1, GL_FALSE,
                                                                     Converted<float>(components).data());
    } else if (type.Component == Float) {
        std::array{gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv, gl.Uniform4fv}[width](
            location, 1, Converted<float>(components).data());
    } else if (const auto numbers = Converted<GLint>(components); type.Component == Unsigned) {
        std::array{gl.Uniform1uiv, gl.Uniform2uiv, gl.Uniform3uiv, gl.Uniform4uiv}[width](
            location, 1, std::bit_cast<std::array<GLuint, 16>>(numbers).data());
    } else {
        std::array{gl.Uniform1iv, gl.Uniform2iv, gl.Uniform3iv, gl.Uniform4iv}[width](location, 1, numbers.data());
    }
}

void Program::Bind(bool flipped, const Matrix& spriteTransform) {
    context_->BindProgram(object_);
    if (flipLocation_ && std::exchange(flipped_, flipped) != flipped) {
        const float flip = flipped ? -1 : 1;
        gl.Uniform1fv(*flipLocation_, 1, &flip);
    }
    if (transformLocation_ && std::exchange(transform_, spriteTransform) != spriteTransform) {
        gl.UniformMatrix4fv(*transformLocation_, 1, GL_FALSE, std::bit_cast<std::array<float, 16>>(transform_).data());
    }
}
}  // namespace Vantage::GL
