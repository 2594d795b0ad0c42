#include "Graphics/GL/Context.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "Graphics/GL/Functions.hpp"
#include "Platform/RunSettings.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Text.hpp"

namespace Vantage::GL {
static void LoadFunctions(const Platform::GLContext& context) {
    const auto load = [&]<class Function>(Function& function, const char* name, bool required) {
        function = reinterpret_cast<Function>(context.FindFunction(name));
        if (required && !function) throw std::runtime_error(Join("the OpenGL driver has no ", name));
    };
#define VANTAGE_GL_REQUIRE(name) load(gl.name, "gl" #name, true);
#define VANTAGE_GL_REQUEST(name) load(gl.name, "gl" #name, false);
    VANTAGE_GL_COMMON(VANTAGE_GL_REQUIRE)
    VANTAGE_GL_OPTIONAL(VANTAGE_GL_REQUEST)
}

template <class Result, class... Arguments>
static Result APIENTRY DoNothing(Arguments... /*arguments*/) {
    return Result();
}

static int Integer(GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

static std::string_view DriverText(const GLubyte* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

static bool HasExtension(std::string_view name) {
    for (int index = Integer(GL_NUM_EXTENSIONS); index-- > 0;) {
        if (DriverText(gl.GetStringi(GL_EXTENSIONS, static_cast<GLuint>(index))) == name) return true;
    }
    return false;
}

static Limits ReadLimits(bool es) {
    const std::string_view renderer = DriverText(gl.GetString(GL_RENDERER));
    constexpr std::array SoftwareRenderers{"llvmpipe", "softpipe", "SwiftShader", "Software Renderer"};
    Limits limits;
    limits.Es = es;
    limits.Software = std::ranges::any_of(
        SoftwareRenderers, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
    limits.FloatTargets = !es || HasExtension("GL_EXT_color_buffer_float");
    limits.FloatFiltering = !es || HasExtension("GL_OES_texture_float_linear");
    limits.FloatBlending = !es || HasExtension("GL_EXT_float_blend");
    limits.Normalized16 = !es || HasExtension("GL_EXT_texture_norm16");
    limits.TextureSize = std::min(Integer(GL_MAX_TEXTURE_SIZE), Integer(GL_MAX_RENDERBUFFER_SIZE));
    limits.Samples = Integer(GL_MAX_SAMPLES);
    if (HasExtension("GL_EXT_texture_filter_anisotropic"))
        gl.GetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &limits.Anisotropy);
    return limits;
}

[[noreturn]] static void Stop(const char* error) {
    std::fprintf(stderr, "OpenGL error: %s\n", error);
    std::abort();
}

static void APIENTRY StopAtError(GLenum source, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message,
                                 const void*) {
    // A bad shader is the game's mistake, and gets an exception.
    if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR) Stop(message);
}

Context::Context(const std::shared_ptr<Platform::Window>& window) : platform_(window) {
    current = nullptr;
    Switch();
    limits_ = ReadLimits(platform_.IsEs());
    gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl.Disable(GL_DITHER);

    const std::string debug = Platform::ReadVariable("VANTAGE_GL_DEBUG");
    debugging_ = !debug.empty() && debug != "0";
    if (debugging_ && HasExtension("GL_KHR_debug")) {
        const auto listen = reinterpret_cast<decltype(&glDebugMessageCallback)>(
            platform_.FindFunction(limits_.Es ? "glDebugMessageCallbackKHR" : "glDebugMessageCallback"));
        gl.Enable(GL_DEBUG_OUTPUT);
        gl.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        listen(StopAtError, nullptr);
    }
}

Context::~Context() { current = nullptr; }

void Context::RequireOwnThread() const {
    if (current == this || IsOwnThread()) return;
    throw System::InvalidOperationException(
        "GraphicsDevice: called from another thread. Draw, and make or change resources, on the game's own thread.");
}

void Context::Switch() {
    RequireOwnThread();
    platform_.MakeCurrent();
    LoadFunctions(platform_);
    current = this;
}

void Context::PrepareToClose() {
    if (IsOwnThread()) return MakeCurrent();
#define VANTAGE_GL_SILENCE(name) gl.name = DoNothing;
    VANTAGE_GL_COMMON(VANTAGE_GL_SILENCE)
    thread_ = std::this_thread::get_id();
    current = this;
}

void Context::EndFrame(bool show) {
    // Some drivers, such as Apple's, have no callback for errors.
    if (const GLenum error = debugging_ ? gl.GetError() : GL_NO_ERROR; error != GL_NO_ERROR)
        Stop(Join("number ", error, ", somewhere in this frame").c_str());
    show ? platform_.Swap() : gl.Flush();
}

static bool Rebinds(std::uint64_t& bound, const Object& object) {
    return std::exchange(bound, object.Serial()) != object.Serial();
}

void Context::Activate(std::size_t unit) {
    if (std::exchange(activeUnit_, unit) != unit) gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
}

void Context::BindTexture(std::size_t slot, const Object& texture) {
    if (!Rebinds(textures_[slot], texture)) return;
    Activate(slot);
    gl.BindTexture(GL_TEXTURE_2D, texture.Name());
}

void Context::EditTexture(const Object& texture) {
    Activate(SlotCount);
    BindTexture(SlotCount, texture);
}

void Context::BindSampler(std::size_t slot, const Object& sampler) {
    if (Rebinds(samplers_[slot], sampler)) gl.BindSampler(static_cast<GLuint>(slot), sampler.Name());
}

void Context::BindProgram(const Object& program) {
    if (Rebinds(program_, program)) gl.UseProgram(program.Name());
}

void Context::BindVertexArray(const Object& array) {
    if (Rebinds(vertexArray_, array)) gl.BindVertexArray(array.Name());
}

void Context::BindFramebuffer(const Object& framebuffer) {
    if (Rebinds(framebuffer_, framebuffer)) gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.Name());
}
}  // namespace Vantage::GL
