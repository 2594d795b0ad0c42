#pragma once
#include <array>
#include <memory>
#include <thread>

#include "Graphics/GL/Object.hpp"
#include "Platform/GLContext.hpp"

namespace Vantage::GL {
constexpr std::size_t SlotCount = 16;  // The texture units that both APIs promise a fragment shader.

/// What the driver can do.
struct Limits {
    bool Es = false;
    bool Software = false;  // Pixels are drawn by the processor.
    bool FloatTargets = false;
    bool FloatFiltering = false;  // Of 32-bit floats, as is the next.
    bool FloatBlending = false;
    bool Normalized16 = false;  // Textures with 16-bit whole-number channels.
    int TextureSize = 0;
    int Samples = 0;
    float Anisotropy = 1;
};

/// An OpenGL context and a record of the objects bound in it, which saves binding any of them twice.
class Context {
public:
    /// Throws std::runtime_error, with the cause, if there is no usable OpenGL.
    explicit Context(const std::shared_ptr<Platform::Window>& window);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    /// Comes before every use. Throws InvalidOperationException on any thread but the one that made the context.
    void MakeCurrent() {
        if (current != this) Switch();
    }
    /// The same, before the end. On another thread, all calls from here on do nothing: objects go with their context.
    void PrepareToClose();
    void RequireOwnThread() const;
    [[nodiscard]] bool IsOwnThread() const { return std::this_thread::get_id() == thread_; }
    [[nodiscard]] const Limits& getLimits() const { return limits_; }

    void setSwapInterval(int refreshes) { platform_.setSwapInterval(refreshes); }
    /// Sends the frame on its way, and shows it if there is a window to show it in.
    void EndFrame(bool show);

    // An empty Object unbinds, or for a framebuffer means the window's own.
    void BindTexture(std::size_t slot, const Object& texture);
    void BindSampler(std::size_t slot, const Object& sampler);
    void BindProgram(const Object& program);
    void BindVertexArray(const Object& array);
    void BindFramebuffer(const Object& framebuffer);
    /// Binds a texture for changing, in a unit that no shader reads.
    void EditTexture(const Object& texture);

private:
    void Switch();
    void Activate(std::size_t unit);

    static inline constinit thread_local const Context* current = nullptr;

    Platform::GLContext platform_;
    std::thread::id thread_ = std::this_thread::get_id();
    Limits limits_;
    bool debugging_ = false;
    std::size_t activeUnit_ = 0;
    // The serials of what is bound.
    std::array<std::uint64_t, SlotCount + 1> textures_{};
    std::array<std::uint64_t, SlotCount> samplers_{};
    std::uint64_t program_ = 0;
    std::uint64_t vertexArray_ = 0;
    std::uint64_t framebuffer_ = 0;
};
}  // namespace Vantage::GL
