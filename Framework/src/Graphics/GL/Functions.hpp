#pragma once
// SDL ships Khronos's headers for every platform. Only their types and constants are used; nothing links to them.
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

// clang-format off
/// What OpenGL 3.3 core and OpenGL ES 3.0 both have.
#define VANTAGE_GL_COMMON(F) \
    F(ActiveTexture) F(AttachShader) F(BindBuffer) F(BindFramebuffer) F(BindRenderbuffer) F(BindSampler) \
    F(BindTexture) F(BindVertexArray) F(BlendColor) F(BlendEquationSeparate) F(BlendFuncSeparate) F(BlitFramebuffer) \
    F(BufferData) F(BufferSubData) F(CheckFramebufferStatus) F(ClearBufferfi) F(ClearBufferfv) F(ClearBufferiv) \
    F(Clear) F(ClearColor) F(ColorMask) F(CompileShader) F(CreateProgram) F(CreateShader) F(CullFace) \
    F(DeleteBuffers) F(DeleteFramebuffers) F(DeleteProgram) F(DeleteRenderbuffers) F(DeleteSamplers) F(DeleteShader) \
    F(DeleteTextures) F(DeleteVertexArrays) F(DepthFunc) F(DepthMask) F(DetachShader) F(Disable) \
    F(DisableVertexAttribArray) F(DrawArrays) F(DrawBuffers) F(DrawElements) F(DrawElementsInstanced) F(Enable) \
    F(EnableVertexAttribArray) F(Flush) F(FlushMappedBufferRange) F(FramebufferRenderbuffer) F(FramebufferTexture2D) \
    F(FrontFace) F(GenBuffers) F(GenFramebuffers) F(GenRenderbuffers) F(GenSamplers) F(GenTextures) \
    F(GenVertexArrays) F(GenerateMipmap) F(GetActiveAttrib) F(GetAttribLocation) F(GetError) F(GetFloatv) \
    F(GetIntegerv) F(GetProgramInfoLog) F(GetProgramiv) F(GetShaderInfoLog) F(GetShaderiv) F(GetString) \
    F(GetStringi) F(GetUniformLocation) F(LinkProgram) F(MapBufferRange) F(PixelStorei) F(PolygonOffset) \
    F(ReadPixels) F(RenderbufferStorageMultisample) F(SamplerParameterf) F(SamplerParameteri) F(Scissor) \
    F(ShaderSource) F(StencilFuncSeparate) F(StencilMask) F(StencilOpSeparate) F(TexImage2D) F(TexParameteri) \
    F(TexSubImage2D) F(Uniform1fv) F(Uniform2fv) F(Uniform3fv) F(Uniform4fv) F(Uniform1iv) F(Uniform2iv) \
    F(Uniform3iv) F(Uniform4iv) F(Uniform1uiv) F(Uniform2uiv) F(Uniform3uiv) F(Uniform4uiv) F(UniformMatrix2fv) \
    F(UniformMatrix2x3fv) F(UniformMatrix2x4fv) F(UniformMatrix3x2fv) F(UniformMatrix3fv) F(UniformMatrix3x4fv) \
    F(UniformMatrix4x2fv) F(UniformMatrix4x3fv) F(UniformMatrix4fv) F(UnmapBuffer) F(UseProgram) \
    F(VertexAttribDivisor) F(VertexAttribIPointer) F(VertexAttribPointer) F(Viewport)
/// What only one of them has, or only with an extension. Having an address does not show that a driver has it.
#define VANTAGE_GL_OPTIONAL(F) \
    F(ColorMaski)  F(DepthRange) F(DepthRangef) F(GetInternalformativ) F(PolygonMode) \
    F(SampleMaski)
// clang-format on

namespace Vantage::GL {
struct Functions {
#define VANTAGE_GL_MEMBER(name) decltype(&gl##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
    VANTAGE_GL_COMMON(VANTAGE_GL_MEMBER)
    VANTAGE_GL_OPTIONAL(VANTAGE_GL_MEMBER)
#undef VANTAGE_GL_MEMBER
};

/// The entry points of the calling thread's context.
inline constinit thread_local Functions gl;

/// Looks an XNA enum up in a table of the OpenGL constants for its values. One that is out of range wraps round.
template <class Value, std::size_t Size, class Enum>
Value Lookup(const Value (&table)[Size], Enum value) {
    return table[static_cast<std::size_t>(value) % Size];
}

/// An offset into the bound buffer, which OpenGL takes in the shape of a pointer.
inline const void* AsPointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}
}  // namespace Vantage::GL
