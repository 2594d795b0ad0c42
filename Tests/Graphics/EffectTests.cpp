#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/AlphaTestEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/DualTextureEffect.hpp"

static Color Shaded(TestDevice& device, Effect& effect, Color texel = Color::White,
                    const BlendState& blend = BlendState::Opaque) {
    SpriteBatch batch(device);
    device.Clear(Color::Black);
    batch.Begin(SpriteSortMode::Deferred, blend, nullptr, nullptr, nullptr, &effect,
                Matrix::CreateTranslation(5, 3, 0));
    batch.Draw(device.Solid(texel), Vector2::Zero, Color::White);
    batch.End();
    return device.Read().At(5, 3);
}

constexpr std::string_view Swapper = R"(
    uniform sampler2D Picture;
    in vec2 anyName;
    in vec4 anyTint;
    out vec4 pixel;
    void main() { pixel = texture(Picture, anyName).bgra * anyTint; })";

TEST_CASE("A fragment shader alone is enough for a batch, however the file was saved", "[Effect]") {
    TestDevice device;
    std::string source = "#version 330 core\n// café \\\n/* uniform broken\n */" + std::string(Swapper);
    const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
    for (std::size_t at = 0; (at = source.find('\n', at)) != std::string::npos; at += lineEnd.size())
        source.replace(at, 1, lineEnd);
    Effect effect(device, "\xEF\xBB\xBF" + source);
    CHECK(Shaded(device, effect, Color::Red) == Color::Blue);
}

TEST_CASE("In Immediate mode a pass may be applied after Begin", "[Effect]") {
    TestDevice device;
    Effect effect(device, Swapper);
    SpriteBatch batch(device);
    const Texture2D red = device.Solid(Color::Red);
    batch.Begin(SpriteSortMode::Immediate, nullptr);
    batch.Draw(red, Vector2(0, 0), Color::White);
    effect.getCurrentTechniqueProperty()->getPassesProperty()[0]->Apply();
    batch.Draw(red, Vector2(1, 0), Color::White);
    batch.End();
    batch.Begin();
    batch.Draw(red, Vector2(2, 0), Color::White);
    batch.End();
    const Pixels frame = device.Read();
    CHECK(std::vector(frame.Colors.begin(), frame.Colors.begin() + 3) ==
          std::vector{Color::Red, Color::Blue, Color::Red});
}

TEST_CASE("A bad shader reports its file and line", "[Effect]") {
    TestDevice device;
    const auto compile = [&](std::string_view source) { Effect(device, source, "Shaders/bad.glsl"); };
    CHECK_THROWS_WITH(compile("#version 330\n/* two\nthree */ out vec4 c;\nvoid main() { c = nothing; }"),
                      ContainsSubstring("Shaders/bad.glsl:4:") && ContainsSubstring("nothing"));
    CHECK_THROWS_WITH(compile("#ifdef VERTEX\nvoid main() {\n oops; }\n#else\nvoid main() {}\n#endif"),
                      ContainsSubstring("bad.glsl:3:"));
    CHECK_THROWS_WITH(compile("\nuniform samplerCube sky;"),
                      ContainsSubstring("bad.glsl:2:") && ContainsSubstring("samplerCube"));
    CHECK_THROWS_WITH(compile("uniform float many[99999];"), ContainsSubstring("16384"));
    CHECK_THROWS_WITH(compile("struct S { S again; };\nuniform S s;"), ContainsSubstring("bad.glsl:1:"));
    CHECK_THROWS_WITH(compile("uniform float f = " + std::string(5000, '(') + "1;"),
                      ContainsSubstring("initial value"));
    CHECK_THROWS_WITH(compile(std::string("v\0o\0i\0d\0", 8)), ContainsSubstring("UTF-8"));
    CHECK_THROWS_WITH(
        compile("#ifdef VERTEX\nin vec4 thing; void main() { gl_Position = thing; }\n#else\nvoid main() {}\n#endif"),
        ContainsSubstring("\"thing\""));
    CHECK_THROWS_AS(compile(""), System::ArgumentException);
}

TEST_CASE("Parameters of every shape reach the shader", "[Effect]") {
    TestDevice device;
    Effect effect(device, R"(
        #define RADIUS 1
        const int Taps = RADIUS * 2 + 1;
        struct Lamp { vec2 Place; float Power[2]; };
        uniform sampler2D Picture, Second;
        uniform float Weights[Taps], Unused;
        uniform bool On;
        uniform uint Count;
        uniform mat4 Move;
        uniform Lamp Lamps[2];
        uniform highp vec3 Start = vec3(0.5, -1, 2e-1) * 2.0;
        out vec4 pixel;
        void main() {
            float green = On ? (Move * vec4(0, 0, 0, 1)).y + float(Count) / 255.0 : 0.0;
            pixel = vec4(Weights[2] + Lamps[1].Power[1], green, texture(Second, vec2(0.5)).b * Start.z, 1);
        })");
    auto& parameters = effect.getParametersProperty();
    CHECK(parameters["Start"]->GetValueVector3() == Vector3(1, -2, 0.4F));
    CHECK(parameters["Absent"] == nullptr);
    parameters["Unused"]->SetValue(3.0F);  // The compiler has dropped it.
    parameters["Weights"]->SetValue(std::vector{0.0F, 0.0F, 0.2F});
    parameters["Lamps"]->getElementsProperty()[1].getStructureMembersProperty()["Power"]->SetValue(
        std::vector{0.0F, 0.4F});
    parameters["On"]->SetValue(true);
    parameters["Count"]->SetValue(7);
    parameters["Move"]->SetValue(Matrix::CreateTranslation(0, 0.2F, 0));
    parameters["Second"]->SetValue(device.Solid(Color::Blue));
    CHECK(Shaded(device, effect) == Color(153, 58, 102));
    CHECK(parameters["Weights"]->GetValueSingleArray(3).back() == 0.2F);
    CHECK(parameters["Move"]->GetValueMatrixTranspose().M24 == 0.2F);
    CHECK(parameters["Move"]->getParameterClassProperty() == EffectParameterClass::Matrix);

    const std::unique_ptr<Effect> clone(effect.Clone());
    clone->getParametersProperty()["On"]->SetValue(0);
    CHECK(Shaded(device, *clone) == Color(153, 0, 102));
    CHECK(Shaded(device, effect) == Color(153, 58, 102));

    CHECK_THROWS_WITH(parameters["Start"]->SetValue(Vector2::One),
                      ContainsSubstring("\"Start\": it holds 3 numbers, not a Vector2"));
    CHECK_THROWS_AS(parameters["Weights"]->SetValue(std::vector<float>(4)), System::ArgumentOutOfRangeException);
    CHECK_THROWS_AS(parameters[99], System::ArgumentOutOfRangeException);
}

TEST_CASE("A batch draws with each pass of the current technique", "[Effect]") {
    TestDevice device;
    Effect effect(device, R"(
        #pragma technique Green
        #pragma technique Purple Red Blue
        out vec4 pixel;
        void main() {
        #if defined(TECHNIQUE_Green)
            pixel = vec4(0, 1, 0, 1);
        #elif defined(PASS_Red)
            pixel = vec4(1, 0, 0, 1);
        #else
            pixel = vec4(0, 0, 1, 1);
        #endif
        })");
    CHECK(Shaded(device, effect) == Color::Lime);
    effect.setCurrentTechniqueProperty(effect.getTechniquesProperty()["Purple"]);
    CHECK(effect.getCurrentTechniqueProperty()->getPassesProperty()[1].getNameProperty() == "Blue");
    CHECK(Shaded(device, effect, Color::White, BlendState::Additive) == Color::Magenta);
    CHECK_THROWS_AS(effect.setCurrentTechniqueProperty(effect.getTechniquesProperty()["Absent"]),
                    System::ArgumentException);
}

TEST_CASE("A vertex shader works the same way up on a target, and its sprites are not culled", "[Effect]") {
    TestDevice device(8, 8);
    Effect effect(device, R"(
        #ifdef VERTEX
        uniform mat4 SpriteTransform;
        in vec4 a_position;
        void main() { gl_Position = SpriteTransform * (a_position - vec4(5000, 0, 0, 0)); }
        #else
        out vec4 pixel;
        void main() { pixel = vec4(1); }
        #endif)");
    const RenderTarget2D target(device, 8, 8);
    const Texture2D white = device.Solid(Color::White);
    SpriteBatch batch(device);
    device.SetRenderTarget(&target);
    batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, &effect);
    for (int y = -999; y <= 1; ++y) batch.Draw(white, Vector2(5002, static_cast<float>(y)), Color::White);
    batch.End();
    device.SetRenderTarget(nullptr);
    CHECK(ReadPixels(target).At(2, 1) == Color::White);
    CHECK(ReadPixels(target).Count(Color::White) == 2);
}

TEST_CASE("AlphaTestEffect keeps the pixels that pass", "[Effect]") {
    TestDevice device(8, 8);
    AlphaTestEffect effect(device);
    effect.setProjectionProperty(Matrix::CreateTranslation(5, 3, 0) *
                                 Matrix::CreateOrthographicOffCenter(0, 8, 8, 0, 0, 1));
    effect.setReferenceAlphaProperty(100);
    // For each CompareFunction in order: whether alphas of 99, 100 and 101 are kept.
    const std::array kept{"111", "000", "100", "110", "010", "011", "001", "101"};
    for (std::size_t function = 0; function < kept.size(); ++function) {
        effect.setAlphaFunctionProperty(static_cast<CompareFunction>(function));
        std::string seen;
        for (const int alpha : {99, 100, 101})
            seen += Shaded(device, effect, Color(255, 0, 0, alpha)) == Color::Black ? '0' : '1';
        CHECK(seen == kept[function]);
    }
}

TEST_CASE("DualTextureEffect doubles the product of two textures", "[Effect]") {
    TestDevice device(8, 8);
    Texture2D base = device.Solid(Color(100, 200, 50));
    Texture2D light(device, 2, 1);
    light.SetData(std::array{Color::Black, Color(51, 102, 255)}.data(), 2);
    DualTextureEffect effect(device);
    effect.setTextureProperty(&base);
    effect.setTexture2Property(&light);
    const VertexDeclaration layout{{0, VertexElementFormat::Vector2, VertexElementUsage::Position, 0},
                                   {8, VertexElementFormat::Vector2, VertexElementUsage::TextureCoordinate, 0},
                                   {16, VertexElementFormat::Vector2, VertexElementUsage::TextureCoordinate, 1}};
    using Vertex = std::array<float, 6>;
    const std::array corners{Vertex{-1, -1, 0, 0, 0.75F, 0}, Vertex{-1, 3, 0, 0, 0.75F, 0},
                             Vertex{3, -1, 0, 0, 0.75F, 0}};
    const std::unique_ptr<Effect> clone(effect.Clone());
    clone->getCurrentTechniqueProperty()->getPassesProperty()[0].Apply();
    device.DrawUserPrimitives(PrimitiveType::TriangleList, corners.data(), 0, 1, layout);
    CHECK(device.Read().At(4, 4) == Color(40, 160, 100));
}
