#include <climits>
#include <functional>
#include <future>
#include <limits>

#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Support/Driver.hpp"
#include "Support/TestFonts.hpp"
#include "System/IO/MemoryStream.hpp"
#include "Vantage/Quads.hpp"
#include "Vantage/TextLayout.hpp"

namespace MisuseTests {
using System::InvalidOperationException;
using System::ObjectDisposedException;
constexpr float Nan = std::numeric_limits<float>::quiet_NaN(), Infinity = std::numeric_limits<float>::infinity();
const VertexPositionColor Triangle[] = {{{-1, -1, 0}, Color::Red}, {{-1, 3, 0}, Color::Red}, {{3, -1, 0}, Color::Red}};

template <class Work>
void Elsewhere(Work work) {
    std::async(std::launch::async, work).get();
}

/// An effect that runs the test's code in the middle of a draw.
struct MeddlingEffect : Effect {
    explicit MeddlingEffect(GraphicsDevice& device)
        : Effect(device, "uniform sampler2D T; in vec2 uv; out vec4 c; void main() { c = texture(T, uv); }") {}
    void OnApply() override { Meddle(); }
    std::function<void()> Meddle = [] {};
};

struct Scene : Tests::TestFonts {
    void DrawRed(Effect* effect = nullptr, SpriteSortMode mode = SpriteSortMode::Deferred, int count = 1) {
        Batch.Begin(mode, nullptr, nullptr, nullptr, nullptr, effect);
        for (int drawn = 0; drawn < count; ++drawn) Batch.Draw(Red, Rectangle(0, 0, 2, 2), Color::White);
        Batch.End();
    }
    [[nodiscard]] bool StillDraws() {
        Device.SetRenderTarget(nullptr);
        Device.Clear(Color::Black);
        Red = Device.Solid(Color::Red);
        DrawRed();
        return Device.Read().Count(Color::Red) == 4;
    }
    Texture2D Red = Device.Solid(Color::Red);
};

TEST_CASE_METHOD(Scene, "Empty and moved-from handles throw wherever they are given", "[Misuse]") {
    const auto emptied = [](auto handle) {
        const auto taken = std::move(handle);
        return handle;  // NOLINT(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
    };
    RenderTarget2D target = emptied(RenderTarget2D(Device, 1, 1));
    VertexBuffer vertices = emptied(VertexBuffer(Device, 3));
    IndexBuffer indices = emptied(IndexBuffer(Device, 3));
    SpriteBatch batch = emptied(SpriteBatch(Device));
    const SpriteFont font = emptied(Load("Sans"));
    BasicEffect effect(Device);
    effect.setTextureEnabledProperty(true);
    effect.setTextureProperty(&target);
    System::IO::MemoryStream stream;
    Color color;

    Batch.Begin();
    const std::function<void()> uses[] = {
        [&] { Batch.Draw(target, Vector2::Zero, Color::White); },
        [&] { Batch.Draw(target, Rectangle(), std::nullopt, Color::White, 0, {}, SpriteEffects::None, 0); },
        [&] { Batch.DrawString(font, "a", Vector2::Zero, Color::White); },
        [&] { batch.Begin(); },
        [&] { batch.Draw(Red, Vector2::Zero, Color::White); },
        [&] { batch.DrawString(Load("Sans"), "a", Vector2::Zero, Color::White); },
        [&] { Vantage::DrawQuad(batch, {}, Color::White); },
        [&] { batch.End(); },
        [&] { target.GetData(&color, 1); },
        [&] { target.SaveAsPng(stream, 1, 1); },
        [&] { vertices.SetData(Triangle, 3); },
        [&] { indices.SetData(&color, 1); },
        [&] { Device.SetRenderTarget(&target); },
        [&] { Device.SetRenderTargets({target}); },
        [&] { Device.SetVertexBuffer(&vertices); },
        [&] { Device.setIndicesProperty(&indices); },
        [&] { Device.getTexturesProperty()(0, &target); },
        [&] { effect.getCurrentTechniqueProperty()->getPassesProperty()[0].Apply(); }};
    for (const auto& use : uses) {
        CAPTURE(&use - uses);
        CHECK_THROWS_WITH(use(), ContainsSubstring("is empty"));
    }
    Batch.End();
    target.Dispose();
    CHECK(StillDraws());
}

TEST_CASE_METHOD(Scene, "States and text made of numbers that make no sense do no harm", "[Misuse]") {
    const SpriteFont font = Load("Sans");
    const auto samplersAfter = [&](float number, int whole) {
        SamplerState sampler = SamplerState::AnisotropicWrap;
        sampler.setMipMapLevelOfDetailBiasProperty(number);
        sampler.setMaxAnisotropyProperty(whole);
        sampler.setMaxMipLevelProperty(whole);
        RasterizerState rasterizer;
        rasterizer.setDepthBiasProperty(number);
        rasterizer.setScissorTestEnableProperty(true);
        Viewport viewport(whole, whole, std::max(whole, 0), std::max(whole, 0));
        viewport.setMinDepthProperty(number);
        Device.setViewportProperty(viewport);
        Device.setScissorRectangleProperty(viewport.getBoundsProperty());
        Device.Clear(ClearOptions::Target | ClearOptions::DepthBuffer | ClearOptions::Stencil, Vector4(number), number,
                     whole);
        Batch.Begin(SpriteSortMode::BackToFront, nullptr, &sampler, &DepthStencilState::Default, &rasterizer, nullptr,
                    Matrix::CreateScale(number));
        Batch.Draw(Red, Rectangle(whole, whole, whole, whole), Rectangle(whole, whole, whole, whole), Color::White);
        Batch.DrawString(font, "a\nb", Vector2(number), Color::White, number, {}, number, SpriteEffects::None, number);
        Vantage::DrawWrappedText(Batch, font, "a b", {number, number, number, number}, Color::White);
        Batch.End();
        Device.Read();
        return Tests::CountGlObjects(100)[4];
    };
    for (const float number : {Nan, Infinity, -3e38F, 0.0F}) {
        for (const int whole : {INT_MIN, 0, INT_MAX})
            CHECK(samplersAfter(number, whole) == samplersAfter(number, whole));
    }
    Device.Reset();
    CHECK(StillDraws());
}

TEST_CASE_METHOD(Scene, "An exception from OnApply leaves the batch and the device usable", "[Misuse]") {
    MeddlingEffect effect(Device);
    effect.Meddle = [] { throw std::domain_error("from the game"); };
    CHECK_THROWS_AS(DrawRed(&effect, SpriteSortMode::Deferred, GENERATE(1, 9000)), std::domain_error);
    CHECK(StillDraws());
    CHECK_THROWS_AS(DrawRed(&effect, SpriteSortMode::Immediate), std::domain_error);
    Batch.End();  // The exception came from Draw, so as in XNA the batch is still open.
    CHECK(StillDraws());
}

TEST_CASE_METHOD(Scene, "A font that outlives its device measures the glyphs that it has, and no others", "[Misuse]") {
    const SpriteFont font = Load("Sans", {.Size = 200});
    const Vector2 size = font.MeasureString("a");
    Device.Dispose();
    CHECK(font.MeasureString("a") == size);
    for (char letter = 'b'; letter <= 'z'; ++letter)
        CHECK_THROWS_AS(font.MeasureString(std::string(1, letter)), ObjectDisposedException);
}

TEST_CASE_METHOD(Scene, "Another thread may read the device's settings, but not change or draw anything", "[Misuse]") {
    const SpriteFont font = Load("Sans");
    const VertexBuffer vertices(Device, 3);
    Red.Disposing += [](auto*, const auto&) { FAIL("It was not disposed."); };
    Batch.Begin();
    Batch.DrawString(font, "a", Vector2::Zero, Color::White);
    const std::function<void()> uses[] = {[&] { Batch.DrawString(font, "a", Vector2::Zero, Color::White); },
                                          [&] { Batch.End(); },
                                          [&] { static_cast<void>(font.MeasureString("a")); },
                                          [&] { Red.Dispose(); },
                                          [&] { Device.setBlendStateProperty(BlendState::Additive); },
                                          [&] {
                                              Device.setViewportProperty({0, 0, 1, 1});
                                          },
                                          [&] { Device.SetVertexBuffer(&vertices); },
                                          [&] { Device.getTexturesProperty()(0, &Red); },
                                          [&] { Device.Reset(); },
                                          [&] { Device.Present(); },
                                          [&] { Device.Dispose(); }};
    for (const auto& use : uses) {
        CAPTURE(&use - uses);
        CHECK_THROWS_WITH(Elsewhere(use), ContainsSubstring("another thread"));
    }
    int width = 0;
    Elsewhere([&] { width = Device.getViewportProperty().getWidthProperty() * Red.getWidthProperty(); });
    CHECK(width == 128);
    Batch.End();
    CHECK(StillDraws());
}

TEST_CASE_METHOD(Scene, "A device made on one thread can be destroyed on another", "[Misuse]") {
    std::unique_ptr<Scene> other;
    Elsewhere([&] {
        other = std::make_unique<Scene>();
        other->DrawRed();
    });
    const Texture2D survivor = other->Red;
    other.reset();
    CHECK(survivor.getIsDisposedProperty());
    Device.Clear(Color::Black);
    DrawRed();
    CHECK(Device.Read().Count(Color::Red) == 4);
}
}  // namespace MisuseTests
