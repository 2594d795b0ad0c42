#pragma once
#include <cstdint>
#include <utility>

namespace Vantage::GL {
/// Owns one OpenGL name. Its context must be current when it is made and when it goes.
class Object {
public:
    enum class Kind {
        Buffer,
        Framebuffer,
        Renderbuffer,
        Sampler,
        Texture,
        VertexArray,
        Program,
        VertexShader,
        FragmentShader
    };

    Object() = default;
    explicit Object(Kind kind);
    Object(Object&& other) noexcept { *this = std::move(other); }
    Object& operator=(Object&& other) noexcept;
    ~Object();

    [[nodiscard]] unsigned Name() const { return name_; }
    /// Tells objects apart for as long as the program runs, which names do not: OpenGL reuses them.
    [[nodiscard]] std::uint64_t Serial() const { return serial_; }

private:
    Kind kind_ = Kind::Buffer;
    unsigned name_ = 0;
    std::uint64_t serial_ = 0;
};

/// Throws NotSupportedException if the graphics card could not find the memory for what was just allocated.
void CheckMemory(const char* what);
}  // namespace Vantage::GL
