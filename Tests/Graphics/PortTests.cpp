// The ways in which programs written for other C++ ports of XNA hold and call things.
#include <cstddef>
#include <map>

#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"

namespace PortTests {
TEST_CASE("Every spelling of Begin and Draw compiles and draws", "[Porting]") {
    TestDevice device;
    std::optional<SpriteBatch> batch;
    batch.emplace(device);
    std::optional<Texture2D> white = Texture2D(*batch->getGraphicsDeviceProperty(), 2, 2);
    const std::vector<Color> texels(4, Color::White);
    white->SetData(texels.data(), static_cast<int>(texels.size()));

    int x = 0;
    const auto drawAndEnd = [&] {
        const auto at = [&] { return Vector2(static_cast<float>(x++ % 64 * 2), 0); };
        const auto box = [&] { return Rectangle(static_cast<int>(at().X), 0, 2, 2); };
        const std::optional<Rectangle> source = white->getBoundsProperty();
        batch->Draw(*white, at(), Color::White);
        batch->Draw(*white, at(), std::nullopt, Color::White);
        batch->Draw(*white, at(), Rectangle{0, 0, 2, 2}, Color::White, 0, {0, 0}, 1, SpriteEffects::None, 0);
        batch->Draw(*white, at(), source, Color::White, 0.0F, Vector2::Zero, {1.0F, 1.0F}, SpriteEffects::None, 0.0F);
        batch->Draw(*white, {box().X, 0, 2, 2}, Color::White);
        batch->Draw(*white, box(), {0, 0, 2, 2}, Color::White);
        batch->Draw(*white, box(), {0, 0, 2, 2}, Color::White, 0, Vector2(), SpriteEffects::FlipVertically, 0);
        batch->Draw(*white, box(), std::nullopt, Color::White, 0, Vector2::Zero, SpriteEffects::None, 0);
        batch->End();
    };
    SamplerState point = SamplerState::PointClamp;
    const auto mode = SpriteSortMode::Deferred;
    batch->Begin();
    drawAndEnd();
    batch->Begin(mode, BlendState());
    drawAndEnd();
    batch->Begin(mode, nullptr);
    drawAndEnd();
    batch->Begin(mode, &BlendState::Opaque, &point, &DepthStencilState::None, &RasterizerState::CullNone);
    drawAndEnd();
    batch->Begin(mode, BlendState::AlphaBlend, nullptr, nullptr, nullptr, nullptr);
    drawAndEnd();
    batch->Begin(mode, nullptr, nullptr, nullptr, nullptr, nullptr, Matrix::getIdentityProperty());
    drawAndEnd();
    CHECK(device.Read().Count(Color::White) == 6 * 8 * 4);
}

struct OwnVertex {
    Vector3 Position;
    Microsoft::Xna::Framework::Color Color;
};

TEST_CASE("Buffers and effects can be held and used as ports do", "[Porting]") {
    TestDevice device;
    const VertexDeclaration layout(
        sizeof(OwnVertex),
        {VertexElement(offsetof(OwnVertex, Position), VertexElementFormat::Vector3, VertexElementUsage::Position, 0),
         VertexElement(offsetof(OwnVertex, Color), VertexElementFormat::Color, VertexElementUsage::Color, 0)});
    std::vector<OwnVertex> corners{{{-1, -1, 0}, Color::Lime}, {{-1, 3, 0}, Color::Lime}, {{3, -1, 0}, Color::Lime}};
    short order[] = {0, 1, 2};
    auto vertices = std::make_unique<DynamicVertexBuffer>(device, layout, 3, BufferUsage::WriteOnly);
    vertices->SetData(corners.data(), 0, 3, SetDataOptions::Discard);
    auto indices = std::make_unique<IndexBuffer>(device, IndexElementSize::SixteenBits, 3, BufferUsage::WriteOnly);
    indices->SetData(order, 3);

    std::optional<BasicEffect> original;
    original.emplace(device);
    original->VertexColorEnabled = true;
    original->getDirectionalLight0Property().setEnabledProperty(false);
    const std::unique_ptr<Effect> effect(original->Clone());
    original.reset();
    dynamic_cast<BasicEffect&>(*effect).setWorldProperty(Matrix::getIdentityProperty());

    const BlendState blend = device.getBlendStateProperty();
    const auto& viewport = device.getViewportProperty();
    device.getSamplerStatesProperty()[0] = SamplerState::LinearWrap;
    device.SetVertexBuffer(vertices.get());
    device.setIndicesProperty(indices.get());
    for (EffectPass& pass : effect->getCurrentTechniqueProperty()->getPassesProperty()) {
        pass.Apply();
        device.DrawIndexedPrimitives(PrimitiveType::TriangleList, 0, 0, vertices->getVertexCountProperty(), 0, 1);
    }
    CHECK(device.Read().Count(Color::Lime) == viewport.getWidthProperty() * viewport.getHeightProperty());

    device.Clear(ClearOptions::Target | ClearOptions::DepthBuffer, Color::Black, 1.0F, 0);
    device.SetVertexBuffer(nullptr);
    device.setBlendStateProperty(blend);
    effect->getCurrentTechniqueProperty()->getPassesProperty()[0]->Apply();
    device.DrawUserIndexedPrimitives(PrimitiveType::TriangleList, corners.data(), 0, 3, order, 0, 1, layout);
    CHECK(device.Read().Count(Color::Lime) == 128 * 96);
}

TEST_CASE("Sprites can be drawn in 3D through a BasicEffect, from a target held as a texture", "[Porting]") {
    TestDevice device;
    auto target = std::make_unique<RenderTarget2D>(device, 4, 4);
    target->ContentLost += [](System::Object*, const System::EventArgs&) {};
    device.SetRenderTarget(target.get());
    device.Clear(Color::Lime);
    device.SetRenderTarget(nullptr);
    const std::map<std::string, Texture2D> textures{{"lime", *target}};
    target.reset();

    BasicEffect effect(device);
    effect.setTextureEnabledProperty(true);
    effect.setVertexColorEnabledProperty(true);
    effect.Projection = Matrix::CreateOrthographicOffCenter(0, 64, 48, 0, 0, 1);
    SpriteBatch batch(device);
    batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, &DepthStencilState::DepthRead, nullptr, &effect);
    batch.Draw(textures.at("lime"), Vector2(10, 10), Color::White);
    batch.End();
    CHECK(device.Read().Count(Color::Lime) == 8 * 8);
    CHECK(device.Read().At(20, 20) == Color::Lime);
}
}  // namespace PortTests
