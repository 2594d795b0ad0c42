#pragma once
#include <cstddef>
#include <cstdint>

#include "Graphics/GL/Object.hpp"

namespace Vantage::GL {
/// Bytes on the graphics card, for vertices or indices.
class Buffer {
public:
    /// Starts as zeros.
    Buffer(std::size_t size, bool dynamic);

    [[nodiscard]] const Object& getObject() const { return object_; }
    [[nodiscard]] std::size_t getSize() const { return size_; }

    /// Waits, if need be, for the draws that use the old bytes.
    void Write(std::size_t offset, const void* bytes, std::size_t count);
    void Read(std::size_t offset, void* bytes, std::size_t count);

    /// Opens a range for writing without waiting. Either discard gives up all the old bytes, or the caller changes none
    /// that a draw still uses. Only the parts that are then committed, counted from the range's start, are kept.
    [[nodiscard]] std::uint8_t* Open(std::size_t offset, std::size_t count, bool discard);
    void Commit(std::size_t offset, std::size_t count);
    void Close();
    /// All three at once.
    void Stream(std::size_t offset, const void* bytes, std::size_t count, bool discard);

private:
    void Bind() const;
    [[nodiscard]] std::uint8_t* Map(std::size_t offset, std::size_t count, unsigned access);

    Object object_{Object::Kind::Buffer};
    std::size_t size_;
};
}  // namespace Vantage::GL
