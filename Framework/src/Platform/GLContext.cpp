#include "Platform/GLContext.hpp"

#include <stdexcept>

#include "Platform/RunSettings.hpp"
#include "Platform/Sdl.hpp"
#include "System/Text.hpp"

namespace Vantage::Platform {
GLContext::GLContext(std::shared_ptr<Window> window)
    : window_(std::move(window)), context_(SDL_GL_CreateContext(window_->getNative()), SDL_GL_DeleteContext) {
    if (!context_) {
        throw std::runtime_error(Join(IsEs() ? "OpenGL ES 3.0" : "OpenGL 3.3", " is not available: ", SDL_GetError(),
                                      ". Update the graphics driver, or try VANTAGE_GL=", IsEs() ? "core." : "es."));
    }
}

void GLContext::MakeCurrent() { SDL_GL_MakeCurrent(window_->getNative(), context_.get()); }

void* GLContext::FindFunction(const char* name) const { return SDL_GL_GetProcAddress(name); }

void GLContext::Swap() {
    if (!window_->IsOffscreen()) SDL_GL_SwapWindow(window_->getNative());
}

void GLContext::setSwapInterval(int refreshes) {
    if (window_->IsOffscreen()) return;
    MakeCurrent();
    SDL_GL_SetSwapInterval(ReadRunSettings().Frames ? 0 : refreshes);
}
}  // namespace Vantage::Platform
