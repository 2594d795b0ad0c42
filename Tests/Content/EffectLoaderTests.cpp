#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Support/Catch.hpp"
#include "Support/TestContent.hpp"
#include "Support/TestDevice.hpp"
#include "Vantage/HotReload.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;

TEST_CASE("A shader that cannot be loaded names its file, and its line or what to do", "[Effect]") {
    Tests::TestDevice device;
    Tests::TestContent test(&device);
    test.Folder.Write("Shaders/bad.glsl", "out vec4 c;\r\nvoid main() {\r\n  c = nothing;\r\n}");
    test.Folder.Write("ported.fx", "float4 main() : COLOR { return 1; }");
    const auto load = [&](const char* name) { return test.Content.Load<std::shared_ptr<Effect>>(name); };
    CHECK_THROWS_AS(load("shaders/BAD"), Content::ContentLoadException);
    CHECK_THROWS_WITH(load("Shaders/bad"), ContainsSubstring("Shaders/bad.glsl:3:"));
    CHECK_THROWS_WITH(load("ported"), ContainsSubstring("write the shader in GLSL"));
}

TEST_CASE("A reloaded shader keeps the values that the game set, and a broken one keeps the old code", "[Effect]") {
    Tests::TestDevice device;
    Tests::TestContent test(&device);
    test.Folder.Write("tint.glsl",
                      "uniform float Set, Gone, Start = 0.2; out vec4 c; void main() { c = vec4(Set, Start, 0, 1); }");
    int errors = 0;
    Vantage::HotReload reload(test.Content, [&](const auto&) { ++errors; });
    const auto effect = test.Content.Load<std::shared_ptr<Effect>>("tint");
    EffectParameter* set = effect->getParametersProperty()["Set"];
    EffectParameter* gone = effect->getParametersProperty()["Gone"];
    const auto shown = [&] {
        SpriteBatch batch(device);
        batch.Begin(SpriteSortMode::Deferred, nullptr, nullptr, nullptr, nullptr, effect.get());
        batch.Draw(device.Solid(Color::White), Vector2::Zero, Color::White);
        batch.End();
        return device.Read().At(0, 0);
    };
    const auto save = [&](std::string_view source) {
        test.Folder.Write("tint.glsl", source);
        reload.ReloadChanged();
        reload.ReloadChanged();
    };
    set->SetValue(1);
    CHECK(shown() == Color(255, 51, 0));

    save("uniform float New, Start = 0.4, Set; out vec4 c; void main() { c = vec4(New, Start, Set, 1.0); }");
    CHECK(shown() == Color(0, 102, 255));
    gone->SetValue(1);
    set->SetValue(0.2F);
    save("void main() {");
    CHECK(errors == 1);
    CHECK(shown() == Color(0, 102, 51));
}
