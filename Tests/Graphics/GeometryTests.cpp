#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"

static const std::array<VertexPositionColor, 3> CoveringTriangle{
    {{{-1, -1, 0}, Color::Red}, {{-1, 3, 0}, Color::Red}, {{3, -1, 0}, Color::Red}}};

static void ApplyFirstPass(Effect& effect) { effect.getCurrentTechniqueProperty()->getPassesProperty()[0].Apply(); }

TEST_CASE("A buffer gives back what was written, packed or strided", "[Geometry]") {
    TestDevice device;
    VertexBuffer vertices(device, 3);
    CHECK_THROWS_AS(vertices.SetData(&Color::Red, 1), System::InvalidOperationException);
    vertices.SetData(CoveringTriangle.data(), 3);
    vertices.SetData(12 + 16, std::array{Color::Black, Color::Lime, Color::Blue}.data(), 1, 2, 16);
    std::array<VertexPositionColor, 3> read;
    vertices.GetData(read.data(), 3);
    CHECK(read[0] == CoveringTriangle[0]);
    CHECK(read[2] == VertexPositionColor({3, -1, 0}, Color::Blue));
    std::array<Color, 3> colors;
    vertices.GetData(12, colors.data(), 0, 3, 16);
    CHECK(colors == std::array{Color::Red, Color::Lime, Color::Blue});

    DynamicIndexBuffer indices(device, IndexElementSize::ThirtyTwoBits, 3, BufferUsage::None);
    indices.SetData(std::array{7, 8}.data(), 0, 2, SetDataOptions::Discard);
    indices.SetData(8, std::array{9}.data(), 0, 1, SetDataOptions::NoOverwrite);
    std::array<int, 3> numbers{};
    indices.GetData(numbers.data(), 3);
    CHECK(numbers == std::array{7, 8, 9});

    CHECK_THROWS_AS(vertices.SetData(16, CoveringTriangle.data(), 0, 3, 0), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(indices.GetData(-4, numbers.data(), 0, 1), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(VertexBuffer(device, vertices.getVertexDeclarationProperty(), 3, BufferUsage::WriteOnly)
                        .GetData(read.data(), 3),
                    System::NotSupportedException);
    CHECK_THROWS_AS(IndexBuffer(device, 0), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(IndexBuffer(device, 0x7FFFFFFF), System::ArgumentOutOfRangeException);
}

TEST_CASE("A range outside a buffer throws", "[Geometry]") {
    using System::ArgumentOutOfRangeException;
    constexpr auto Triangles = PrimitiveType::TriangleList;
    TestDevice device;
    BasicEffect effect(device);
    ApplyFirstPass(effect);
    CHECK_THROWS_WITH(device.DrawPrimitives(Triangles, 0, 1), ContainsSubstring("no vertex buffer"));
    VertexBuffer vertices(device, 3);
    vertices.SetData(CoveringTriangle.data(), 3);
    device.SetVertexBuffer(&vertices);
    CHECK_THROWS_WITH(device.DrawIndexedPrimitives(Triangles, 0, 0, 3, 0, 1), ContainsSubstring("no index buffer"));
    const std::array<std::uint16_t, 6> numbers{0, 1, 2, 0, 1, 3};
    IndexBuffer indices(device, 6);
    indices.SetData(numbers.data(), 6);
    device.setIndicesProperty(&indices);

    CHECK_THROWS_AS(device.DrawPrimitives(Triangles, 1, 1), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawPrimitives(Triangles, -1, 1), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawPrimitives(Triangles, 0, 0x7FFFFFFF), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawIndexedPrimitives(Triangles, 0, 0, 3, 4, 1), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawIndexedPrimitives(Triangles, 0, 0, 3, 3, 1), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawIndexedPrimitives(Triangles, 1, 0, 2, 0, 1), ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.DrawUserIndexedPrimitives(Triangles, CoveringTriangle.data(), 0, 3, numbers.data(), 3, 1),
                    ArgumentOutOfRangeException);
    CHECK_THROWS_AS(device.SetVertexBuffer(&vertices, 3), ArgumentOutOfRangeException);
    CHECK(device.Read().Count(Color::White) == 0);
    device.DrawIndexedPrimitives(Triangles, 0, 0, 3, 0, 1);
    CHECK(device.Read().Count(Color::White) == 128 * 96);

    vertices.Dispose();
    CHECK_THROWS_AS(device.DrawPrimitives(Triangles, 0, 1), System::ObjectDisposedException);
}

TEST_CASE("A draw says what it lacks", "[Geometry]") {
    TestDevice device;
    const auto draw = [&] { device.DrawUserPrimitives(PrimitiveType::TriangleList, CoveringTriangle.data(), 0, 1); };
    CHECK_THROWS_WITH(draw(), ContainsSubstring("no effect is applied"));
    BasicEffect effect(device);
    effect.EnableDefaultLighting();
    ApplyFirstPass(effect);
    CHECK_THROWS_WITH(draw(), ContainsSubstring("needs Normal0"));
    CHECK_THROWS_AS(VertexDeclaration(8, {{0, VertexElementFormat::Vector3, VertexElementUsage::Position, 0}}),
                    System::ArgumentException);
}

TEST_CASE("Instances take a matrix and a colour each from a second buffer", "[Geometry]") {
    TestDevice device(4, 1);
    Effect effect(device, R"(
        #ifdef VERTEX
        in vec4 Position;
        in mat4 BlendWeight;
        in uvec4 Color1;
        out vec4 tint;
        void main() { gl_Position = BlendWeight * Position; tint = vec4(Color1) / 255.0; }
        #else
        in vec4 tint;
        out vec4 pixel;
        void main() { pixel = tint; }
        #endif)");
    struct Instance {
        Matrix Place;
        Color Tint;
    };
    std::vector<VertexElement> elements{{64, VertexElementFormat::Byte4, VertexElementUsage::Color, 1}};
    for (int row = 0; row < 4; ++row)
        elements.emplace_back(16 * row, VertexElementFormat::Vector4, VertexElementUsage::BlendWeight, row);
    // Each triangle covers the screen from one pixel further right.
    const std::array<Instance, 3> instances{{{Matrix::CreateTranslation(0.5F, 0, 0), Color::Red},
                                             {Matrix::CreateTranslation(1, 0, 0), Color::Lime},
                                             {Matrix::CreateTranslation(1.5F, 0, 0), Color::Blue}}};
    DynamicVertexBuffer perInstance(device, VertexDeclaration(elements), 3, BufferUsage::WriteOnly);
    perInstance.SetData(instances.data(), 0, 3, SetDataOptions::Discard);
    VertexBuffer vertices(device, 3);
    vertices.SetData(CoveringTriangle.data(), 3);
    IndexBuffer indices(device, 3);
    indices.SetData(std::array<short, 3>{0, 1, 2}.data(), 3);

    device.Clear(Color::Black);
    device.SetVertexBuffers({vertices, {perInstance, 0, 1}});
    device.setIndicesProperty(&indices);
    ApplyFirstPass(effect);
    device.DrawInstancedPrimitives(PrimitiveType::TriangleList, 0, 0, 3, 0, 1, 3);
    CHECK(device.Read().Colors == std::vector{Color::Black, Color::Red, Color::Lime, Color::Blue});
    CHECK_THROWS_AS(device.DrawInstancedPrimitives(PrimitiveType::TriangleList, 0, 0, 3, 0, 1, 4),
                    System::ArgumentOutOfRangeException);
}

TEST_CASE("User draws of any size follow one another through the ring", "[Geometry]") {
    TestDevice device(1, 1);
    BasicEffect effect(device);
    effect.VertexColorEnabled = true;
    ApplyFirstPass(effect);
    for (const int triangles : {1, 3000, 3000, 1, 40000, 2}) {
        std::vector<VertexPositionColor> vertices(3 * static_cast<std::size_t>(triangles - 1));
        const Color color(triangles % 251, 9, 9);
        for (const VertexPositionColor& corner : CoveringTriangle) vertices.emplace_back(corner.Position, color);
        device.DrawUserPrimitives(PrimitiveType::TriangleList, vertices.data(), 0, triangles);
        CHECK(device.Read().At(0, 0) == color);
    }
}
