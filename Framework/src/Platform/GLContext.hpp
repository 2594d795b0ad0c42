#pragma once
#include <memory>

#include "Platform/Window.hpp"

namespace Vantage::Platform {
/// An OpenGL 3.3 core context, or with VANTAGE_GL=es one for OpenGL ES 3.0. It keeps its window open.
class GLContext {
public:
    /// The new context is current. Throws std::runtime_error naming the cause.
    explicit GLContext(std::shared_ptr<Window> window);

    [[nodiscard]] bool IsEs() const { return window_->IsEs(); }
    /// Cheap when it is current already.
    void MakeCurrent();
    [[nodiscard]] void* FindFunction(const char* name) const;
    /// Shows what was drawn. Does nothing for an offscreen window.
    void Swap();
    /// How many refreshes of the display Swap waits for. It never waits under VANTAGE_FRAMES.
    void setSwapInterval(int refreshes);

private:
    std::shared_ptr<Window> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};
}  // namespace Vantage::Platform
