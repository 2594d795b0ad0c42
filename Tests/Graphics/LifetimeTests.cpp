#include <future>

#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Support/Driver.hpp"

using Tests::CountGlObjects;

TEST_CASE("Making and dropping 10,000 resources leaves no OpenGL object behind", "[GraphicsResource]") {
    TestDevice device;
    const auto useOneOfEach = [&](int round) {
        SpriteBatch batch(device);
        const RenderTarget2D target(device, 4, 4, true, SurfaceFormat::Color, DepthFormat::Depth24, round % 2 * 4);
        const VertexBuffer vertices(device, VertexPositionColor::getVertexDeclarationStatic(), 3, BufferUsage::None);
        const IndexBuffer indices(device, 3);
        const auto effect =
            round % 100 == 0 ? std::make_unique<Effect>(device, "out vec4 c; void main() { c = vec4(1); }") : nullptr;
        device.SetRenderTarget(&target);
        device.SetVertexBuffer(&vertices);
        device.setIndicesProperty(&indices);
        batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, effect.get());
        batch.Draw(device.Solid(Color::White), Vector2::Zero, Color::White);
        batch.End();
        device.SetRenderTarget(nullptr);
    };
    useOneOfEach(0);
    useOneOfEach(1);
    const std::vector<int> before = CountGlObjects(20000);
    int made = 0;
    device.ResourceCreated += [&](auto*, const auto&) { ++made; };
    for (int round = 0; round < 2000; ++round) useOneOfEach(round);
    CHECK(made >= 10000);
    CHECK(before[0] > 0);
    CHECK(CountGlObjects(20000) == before);
}

TEST_CASE("Copies of a handle are one resource", "[GraphicsResource]") {
    TestDevice device;
    Texture2D texture = device.Solid(Color::Red);
    texture.setNameProperty("apple");
    device.getTexturesProperty()(2, &texture);
    const Texture2D copy = dynamic_cast<Texture2D&>(*device.getTexturesProperty()[2]);
    texture = {};
    CHECK(ReadPixels(copy).At(0, 0) == Color::Red);
    CHECK(copy.getGraphicsDeviceProperty() == &device);

    std::string events;
    texture = copy;
    texture.Disposing += [&](auto*, const auto&) { events += "disposing "; };
    device.ResourceDestroyed +=
        [&](auto*, const ResourceDestroyedEventArgs& args) { events += args.getNameProperty(); };
    texture.Dispose();
    texture.Dispose();
    CHECK(events == "disposing apple");
    CHECK(copy.getIsDisposedProperty());
    CHECK(device.getTexturesProperty()[2] == nullptr);
    CHECK_THROWS_AS(Texture2D().getWidthProperty(), System::InvalidOperationException);
}

TEST_CASE("Resources that outlive their device throw if used, and are safe to destroy", "[GraphicsResource]") {
    auto device = std::make_unique<TestDevice>();
    Texture2D texture = device->Solid(Color::Red);
    const RenderTarget2D target(*device, 4, 4);
    BasicEffect effect(*device);
    SpriteBatch batch(*device);
    device->SetRenderTarget(&target);
    batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, &effect);
    batch.Draw(texture, Vector2::Zero, Color::White);
    device.reset();

    CHECK(texture.getGraphicsDeviceProperty() == nullptr);
    CHECK_THROWS_AS(texture.SetData(&Color::Blue, 1), System::ObjectDisposedException);
    CHECK_THROWS_AS(batch.Draw(texture, Vector2::Zero, Color::White), System::ObjectDisposedException);
    CHECK_THROWS_AS(batch.End(), System::ObjectDisposedException);
    CHECK_THROWS_AS(effect.getCurrentTechniqueProperty()->getPassesProperty()[0].Apply(),
                    System::ObjectDisposedException);
}

TEST_CASE("Two devices can be used in turn, but not with each other's resources", "[GraphicsResource]") {
    TestDevice first;
    TestDevice second;
    SpriteBatch batch(first);
    const Texture2D red = first.Solid(Color::Red);
    const Texture2D blue = second.Solid(Color::Blue);
    batch.Begin();
    batch.Draw(red, Vector2::Zero, Color::White);
    CHECK_THROWS_WITH(batch.Draw(blue, Vector2::Zero, Color::White), ContainsSubstring("another GraphicsDevice"));
    batch.End();
    CHECK(ReadPixels(blue).At(0, 0) == Color::Blue);
    second.Dispose();
    CHECK_THROWS_AS(second.Clear(Color::Black), System::ObjectDisposedException);
    CHECK(first.Read().At(0, 0) == Color::Red);
}

TEST_CASE("Another thread may drop a resource, but not use one", "[GraphicsResource]") {
    TestDevice device;
    Texture2D texture = device.Solid(Color::Red);
    SpriteBatch batch(device);
    const auto elsewhere = [](auto work) { std::async(std::launch::async, work).get(); };
    CHECK_THROWS_WITH(elsewhere([&] { texture.SetData(&Color::Blue, 1); }), ContainsSubstring("another thread"));
    CHECK_THROWS_AS(elsewhere([&] { device.Solid(Color::Red); }), System::InvalidOperationException);
    CHECK_THROWS_AS(elsewhere([&] { device.Clear(Color::Red); }), System::InvalidOperationException);
    CHECK_THROWS_AS(elsewhere([&] { batch.Begin(); }), System::InvalidOperationException);

    const int textures = CountGlObjects(100)[0];
    elsewhere([&] { texture = {}; });
    device.Present();
    CHECK(CountGlObjects(100)[0] == textures - 1);
}
