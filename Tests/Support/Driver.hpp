#pragma once
#include <SDL_opengl.h>
#include <SDL_video.h>

#include <string>
#include <vector>

// Goes behind Vantage's back, to the OpenGL context that is current.
namespace Tests {
/// How many objects of each kind exist, textures first. Drivers hand out small names.
inline std::vector<int> CountGlObjects(GLuint namesToTry) {
    std::vector<int> counts;
    for (const char* kind :
         {"Texture", "Buffer", "Framebuffer", "Renderbuffer", "Sampler", "VertexArray", "Program", "Shader"}) {
        const auto exists =
            reinterpret_cast<decltype(&glIsTexture)>(SDL_GL_GetProcAddress((std::string("glIs") + kind).c_str()));
        counts.push_back(0);
        for (GLuint name = 1; name <= namesToTry; ++name) counts.back() += exists(name);
    }
    return counts;
}

/// True on OpenGL ES if the driver lacks the extension.
inline bool EsLacks(const char* extension) {
    int profile = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
    return profile == SDL_GL_CONTEXT_PROFILE_ES && !SDL_GL_ExtensionSupported(extension);
}
}  // namespace Tests
