#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"

static void FillArea(TestDevice& device, const Rectangle& area, Color color,
                     const BlendState& blend = BlendState::Opaque, float angle = 0) {
    SpriteBatch batch(device);
    batch.Begin(SpriteSortMode::Deferred, blend);
    batch.Draw(device.Solid(color), area, std::nullopt, Color::White, angle, Vector2::Zero, SpriteEffects::None, 0);
    batch.End();
}

TEST_CASE("Binding a surface resets the viewport and scissor, unless it is bound already", "[RenderTarget2D]") {
    TestDevice device(800, 480);
    const RenderTarget2D target(device, 16, 8);
    const auto afterBinding = [&](const RenderTarget2D* surface) {
        device.setViewportProperty(Viewport(1, 2, 3, 4));
        device.setScissorRectangleProperty({1, 2, 3, 4});
        device.SetRenderTarget(surface);
        CHECK(device.getViewportProperty().getBoundsProperty() == device.getScissorRectangleProperty());
        return device.getScissorRectangleProperty();
    };
    CHECK(afterBinding(nullptr) == Rectangle(1, 2, 3, 4));
    CHECK(afterBinding(&target) == Rectangle(0, 0, 16, 8));
    CHECK(*device.GetRenderTargets().at(0).getRenderTargetProperty() == target);
    CHECK(afterBinding(&target) == Rectangle(1, 2, 3, 4));
    CHECK(afterBinding(nullptr) == Rectangle(0, 0, 800, 480));
    CHECK(ReadPixels(target).Count(Color::Black) == 128);
}

TEST_CASE("Returning to the back buffer wipes it unless it preserves its contents", "[RenderTarget2D]") {
    TestDevice device;
    const bool preserve = GENERATE(false, true);
    PresentationParameters parameters = device.getPresentationParametersProperty();
    parameters.setRenderTargetUsageProperty(preserve ? RenderTargetUsage::PreserveContents
                                                     : RenderTargetUsage::DiscardContents);
    device.Reset(parameters);
    const RenderTarget2D target(device, 4, 4);
    device.Clear(Color::Blue);
    device.SetRenderTarget(&target);
    FillArea(device, {0, 0, 1, 1}, Color::Red);
    device.SetRenderTarget(nullptr);
    CHECK(device.Read().At(9, 9) == (preserve ? Color::Blue : Color::Black));
    CHECK(ReadPixels(target).At(0, 0) == Color::Red);
    CHECK(ReadPixels(target).Count(Color::Red) == 1);
}

TEST_CASE("NonPremultiplied at half alpha leaves three quarters in an opaque target", "[RenderTarget2D]") {
    TestDevice device;
    const RenderTarget2D target(device, 1, 1);
    device.SetRenderTarget(&target);
    FillArea(device, {0, 0, 1, 1}, Color(255, 255, 255, 128), BlendState::NonPremultiplied);
    device.SetRenderTarget(nullptr);
    CHECK(ReadPixels(target).At(0, 0) == Color(128, 128, 128, 191));
}

TEST_CASE("A bound target cannot be presented, disposed, read or drawn onto itself", "[RenderTarget2D]") {
    TestDevice device;
    RenderTarget2D target(device, 4, 4);
    SpriteBatch batch(device);
    device.getTexturesProperty()(3, &target);
    device.SetRenderTarget(&target);
    CHECK(device.getTexturesProperty()[3] == nullptr);
    CHECK_THROWS_AS(device.Present(), System::InvalidOperationException);
    CHECK_THROWS_AS(target.Dispose(), System::InvalidOperationException);
    CHECK_THROWS_AS(ReadPixels(target), System::InvalidOperationException);
    CHECK_THROWS_AS(device.getTexturesProperty()(0, &target), System::InvalidOperationException);
    batch.Begin();
    batch.Draw(target, Vector2::Zero, Color::White);
    CHECK_THROWS_WITH(batch.End(), ContainsSubstring("is bound as a render target"));
    target = {};  // The device keeps it alive.
    FillArea(device, {0, 0, 1, 1}, Color::Red);
    device.SetRenderTarget(nullptr);
    CHECK_NOTHROW(device.Present());
}

TEST_CASE("Multisampling smooths an edge, on a target or the back buffer", "[RenderTarget2D]") {
    TestDevice device(32, 32);
    const auto blended = [](const Pixels& pixels) {
        return 32 * 32 - pixels.Count(Color::Black) - pixels.Count(Color::White);
    };
    const auto drawSlope = [&] {
        device.Clear(Color::Black);
        FillArea(device, {0, 0, 64, 64}, Color::White, BlendState::Opaque, 0.3F);
    };
    drawSlope();
    CHECK(blended(device.Read()) == 0);

    const RenderTarget2D target(device, 32, 32, false, SurfaceFormat::Color, DepthFormat::Depth24Stencil8, 64);
    CHECK(target.getMultiSampleCountProperty() >= 4);
    device.SetRenderTarget(&target);
    drawSlope();
    device.SetRenderTarget(nullptr);
    CHECK(blended(ReadPixels(target)) > 20);

    PresentationParameters parameters = device.getPresentationParametersProperty();
    parameters.setMultiSampleCountProperty(4);
    device.Reset(parameters);
    drawSlope();
    CHECK(blended(device.Read()) > 20);
}

TEST_CASE("A target's mipmaps are made when it is unbound", "[RenderTarget2D]") {
    TestDevice device;
    const RenderTarget2D target(device, 4, 4, true, SurfaceFormat::Color, DepthFormat::None);
    device.SetRenderTarget(&target);
    FillArea(device, {0, 0, 2, 4}, Color(200, 100, 0));
    device.SetRenderTarget(nullptr);
    Color smallest;
    target.GetData(2, nullptr, &smallest, 0, 1);
    CHECK(smallest == Color(100, 50, 0));
}

TEST_CASE("Wide formats hold what Color cannot, and a format that cannot be drawn into becomes Color",
          "[RenderTarget2D]") {
    TestDevice device;
    const auto cleared = [&]<class Texel>(SurfaceFormat format, Vector4 value, Texel texel) {
        const RenderTarget2D target(device, 1, 1, false, format, DepthFormat::None);
        device.SetRenderTarget(&target);
        device.Clear(ClearOptions::Target, value, 1, 0);
        device.SetRenderTarget(nullptr);
        target.GetData(&texel, 1);
        return texel;
    };
    CHECK(cleared(SurfaceFormat::Vector4, {5, -2, 0.125F, 9}, Vector4()) == Vector4(5, -2, 0.125F, 9));
    CHECK(cleared(SurfaceFormat::Single, Vector4(1234.5F), 0.0F) == 1234.5F);
    CHECK(cleared(SurfaceFormat::HalfVector2, {2, -0.5F, 0, 0}, 0U) == 0xB8004000);
    CHECK(cleared(SurfaceFormat::Rg32, {1, 0.2F, 0, 0}, 0U) == 0x3333FFFF);
    CHECK(RenderTarget2D(device, 4, 4, false, SurfaceFormat::Dxt1, DepthFormat::None).getFormatProperty() ==
          SurfaceFormat::Color);
}

TEST_CASE("A shader can draw into two targets at once", "[RenderTarget2D]") {
    TestDevice device;
    const RenderTarget2D first(device, 4, 4);
    const RenderTarget2D second(device, 4, 4);
    Effect effect(device, R"(
        layout(location = 0) out vec4 one;
        layout(location = 1) out vec4 two;
        void main() { one = vec4(1, 0, 0, 1); two = vec4(0, 0, 1, 1); })");
    SpriteBatch batch(device);
    device.SetRenderTargets({&first, &second});
    device.Clear(Color::White);
    batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, &effect);
    batch.Draw(device.Solid(Color::White), Vector2::Zero, Color::White);
    batch.End();
    device.SetRenderTarget(&first);
    device.SetRenderTargets({});
    CHECK(ReadPixels(first).Count(Color::Black) == 16);
    CHECK(ReadPixels(second).At(0, 0) == Color::Blue);
    CHECK(ReadPixels(second).Count(Color::White) == 15);
    CHECK_THROWS_AS(device.SetRenderTargets({first, first}), System::ArgumentException);
    CHECK_THROWS_AS(device.SetRenderTargets({first, RenderTarget2D(device, 5, 4)}), System::ArgumentException);
}
