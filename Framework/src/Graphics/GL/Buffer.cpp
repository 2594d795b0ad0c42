#include "Graphics/GL/Buffer.hpp"

#include <cstring>
#include <new>
#include <vector>

#include "Graphics/GL/Functions.hpp"

namespace Vantage::GL {
// No draw reads this binding, so changing a buffer disturbs nothing.
constexpr GLenum EditedBuffer = GL_COPY_WRITE_BUFFER;

Buffer::Buffer(std::size_t size, bool dynamic) : size_(size) {
    Bind();
    gl.BufferData(EditedBuffer, static_cast<GLsizeiptr>(size), std::vector<std::uint8_t>(size).data(),
                  dynamic ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    CheckMemory("buffer");
}

void Buffer::Bind() const { gl.BindBuffer(EditedBuffer, object_.Name()); }

std::uint8_t* Buffer::Map(std::size_t offset, std::size_t count, unsigned access) {
    Bind();
    void* bytes =
        gl.MapBufferRange(EditedBuffer, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(count), access);
    if (!bytes) throw std::bad_alloc();
    return static_cast<std::uint8_t*>(bytes);
}

void Buffer::Write(std::size_t offset, const void* bytes, std::size_t count) {
    Bind();
    gl.BufferSubData(EditedBuffer, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(count), bytes);
}

void Buffer::Read(std::size_t offset, void* bytes, std::size_t count) {
    std::memcpy(bytes, Map(offset, count, GL_MAP_READ_BIT), count);
    Close();
}

std::uint8_t* Buffer::Open(std::size_t offset, std::size_t count, bool discard) {
    return Map(offset, count,
               GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT |
                   (discard ? GL_MAP_INVALIDATE_BUFFER_BIT : GL_MAP_UNSYNCHRONIZED_BIT));
}

// Nothing else is edited while a buffer is open, so it is still bound.
void Buffer::Commit(std::size_t offset, std::size_t count) {
    gl.FlushMappedBufferRange(EditedBuffer, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(count));
}

void Buffer::Close() { gl.UnmapBuffer(EditedBuffer); }

void Buffer::Stream(std::size_t offset, const void* bytes, std::size_t count, bool discard) {
    std::memcpy(Open(offset, count, discard), bytes, count);
    Commit(0, count);
    Close();
}
}  // namespace Vantage::GL
