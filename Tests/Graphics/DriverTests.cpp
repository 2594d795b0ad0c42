#include <csignal>
#include <cstdio>

#include "Graphics/Common.hpp"
#include "Support/Driver.hpp"
#include "Support/Environment.hpp"

#if __has_include(<sys/wait.h>)
#include <sys/wait.h>
#include <unistd.h>

TEST_CASE("VANTAGE_GL_DEBUG, which the tests run with, stops the program at an OpenGL error", "[GraphicsDevice]") {
    const auto stopsAtAnError = [] {
        const TestDevice device;
        // Looked up here, since a lookup after a fork makes the loader drop the context.
        const auto enable = reinterpret_cast<decltype(&glEnable)>(SDL_GL_GetProcAddress("glEnable"));
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGABRT, [](int) { _exit(1); });
            close(STDERR_FILENO);
            enable(GL_NONE);
            _exit(0);
        }
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child);
        REQUIRE(WIFEXITED(status));
        return WEXITSTATUS(status) == 1;
    };
    CHECK(stopsAtAnError());
    const Tests::ScopedVariable off("VANTAGE_GL_DEBUG", "0");
    CHECK_FALSE(stopsAtAnError());
}
#endif

TEST_CASE("32-bit floats are filtered and blended, or the driver's lack is named", "[GraphicsDevice]") {
    TestDevice device;
    SpriteBatch batch(device);
    Texture2D floats(device, 1, 1, false, SurfaceFormat::Vector4);
    floats.SetData(&Vector4::One, 1);
    const auto draw = [&](const BlendState& blend, const SamplerState& sampler) {
        batch.Begin(SpriteSortMode::Deferred, blend, &sampler, nullptr, nullptr);
        batch.Draw(floats, Vector2::Zero, Color::White);
        batch.End();
    };
    const auto worksUnless = [](bool lacking, auto work) {
        if (!lacking) return work();
        CHECK_THROWS_WITH(work(), ContainsSubstring("HalfVector4"));
    };
    const auto target = [&](bool mipMap) {
        return RenderTarget2D(device, 2, 2, mipMap, SurfaceFormat::Vector4, DepthFormat::None);
    };

    const bool unfiltered = Tests::EsLacks("GL_OES_texture_float_linear");
    const bool drawnInto = target(false).getFormatProperty() == SurfaceFormat::Vector4;
    draw(BlendState::Opaque, SamplerState::PointClamp);
    CHECK(device.Read().At(0, 0) == Color::White);
    worksUnless(unfiltered && drawnInto, [&] { device.SetRenderTargets({target(true)}); });

    device.SetRenderTargets({target(false)});
    draw(BlendState::Opaque, SamplerState::PointClamp);
    worksUnless(drawnInto && Tests::EsLacks("GL_EXT_float_blend"),
                [&] { draw(BlendState::Additive, SamplerState::PointClamp); });
    device.SetRenderTargets({});
}

TEST_CASE("Rows of any length are packed", "[Texture2D]") {
    TestDevice device;
    const std::vector<std::uint16_t> halves{0x3C00, 0, 0x3C00, 0, 0x3C00, 0};  // Rows of 6 bytes.
    RenderTarget2D target(device, 3, 2, false, SurfaceFormat::HalfSingle, DepthFormat::None);
    if (target.getFormatProperty() != SurfaceFormat::HalfSingle) {
        WARN("Skipped: the driver cannot draw into halves.");
        return;
    }
    target.SetData(halves.data(), 6);
    std::vector<std::uint16_t> read(6);
    target.GetData(read.data(), 6);
    CHECK(read == halves);
}
