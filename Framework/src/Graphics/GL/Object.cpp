#include "Graphics/GL/Object.hpp"

#include <atomic>

#include "Graphics/GL/Functions.hpp"
#include "System/NotSupportedException.hpp"
#include "System/Text.hpp"

namespace Vantage::GL {
Object::Object(Kind kind) : kind_(kind) {
    static std::atomic<std::uint64_t> made;
    serial_ = ++made;
    switch (kind) {
        case Kind::Buffer: gl.GenBuffers(1, &name_); break;
        case Kind::Framebuffer: gl.GenFramebuffers(1, &name_); break;
        case Kind::Renderbuffer: gl.GenRenderbuffers(1, &name_); break;
        case Kind::Sampler: gl.GenSamplers(1, &name_); break;
        case Kind::Texture: gl.GenTextures(1, &name_); break;
        case Kind::VertexArray: gl.GenVertexArrays(1, &name_); break;
        case Kind::Program: name_ = gl.CreateProgram(); break;
        case Kind::VertexShader: name_ = gl.CreateShader(GL_VERTEX_SHADER); break;
        case Kind::FragmentShader: name_ = gl.CreateShader(GL_FRAGMENT_SHADER); break;
    }
}

Object& Object::operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    std::swap(serial_, other.serial_);
    return *this;
}

Object::~Object() {
    if (name_ == 0) return;
    switch (kind_) {
        case Kind::Buffer: gl.DeleteBuffers(1, &name_); break;
        case Kind::Framebuffer: gl.DeleteFramebuffers(1, &name_); break;
        case Kind::Renderbuffer: gl.DeleteRenderbuffers(1, &name_); break;
        case Kind::Sampler: gl.DeleteSamplers(1, &name_); break;
        case Kind::Texture: gl.DeleteTextures(1, &name_); break;
        case Kind::VertexArray: gl.DeleteVertexArrays(1, &name_); break;
        case Kind::Program: gl.DeleteProgram(name_); break;
        case Kind::VertexShader:
        case Kind::FragmentShader: gl.DeleteShader(name_); break;
    }
}

void CheckMemory(const char* what) {
    if (gl.GetError() != GL_OUT_OF_MEMORY) return;
    throw System::NotSupportedException(
        Join("The graphics card has no memory left for a ", what, ". Try a smaller one."));
}
}  // namespace Vantage::GL
