#include "Graphics/Scenes/Scene.hpp"
#include "Microsoft/Xna/Framework/Graphics/SpriteFont.hpp"
#include "Support/TestContent.hpp"

namespace {
std::string TakeQuotedText(SceneLine& line) {
    const std::string rest = line.Rest();
    std::string text;
    for (std::size_t at = rest.find('"') + 1; at < rest.rfind('"'); ++at) {
        const bool escape = rest[at] == '\\' && (rest[at + 1] == 'n' || rest[at + 1] == 'r');
        text += !escape ? rest[at] : rest[++at] == 'n' ? '\n' : '\r';
    }
    return text;
}

void LoadSceneFont(Scene& scene, SceneLine& line) {
    Tests::ContentServices services(&scene.Device);
    Content::ContentManager content(&services, Tests::SourcePath("Tests/Reference/scenes/assets"));
    SpriteFont& font = scene.Own<SpriteFont>() = content.Load<SpriteFont>("font");
    font.setLineSpacingProperty(line.Int());
    font.setSpacingProperty(line.Float());
    if (!line.TakeNull()) font.setDefaultCharacterProperty(static_cast<char16_t>(line.Int()));
}

template <int Overload>
void DrawSceneText(Scene& scene, SceneLine& line) {
    const SpriteFont& font = scene.Own<SpriteFont>();
    const Vector2 position = line.TakeVector2();
    const Color color = line.TakeColor();
    if (Overload == 1) return scene.Batch.DrawString(font, TakeQuotedText(line), position, color);

    const float rotation = line.Float();
    const Vector2 origin = line.TakeVector2();
    const auto finish = [&](auto scale) {
        const auto effects = static_cast<SpriteEffects>(line.Int());
        const float depth = line.Float();
        scene.Batch.DrawString(font, TakeQuotedText(line), position, color, rotation, origin, scale, effects, depth);
    };
    Overload == 2 ? finish(line.Float()) : finish(line.TakeVector2());
}

void MeasureSceneText(Scene& scene, SceneLine& line) {
    const Vector2 wanted = line.TakeVector2(), got = scene.Own<SpriteFont>().MeasureString(TakeQuotedText(line));
    CAPTURE(wanted, got);
    CHECK(Vector2::Distance(got, wanted) <= 0.001f);
}

const Scene::Commands TextCommands{{"font", LoadSceneFont},
                                   {"text1", DrawSceneText<1>},
                                   {"text2", DrawSceneText<2>},
                                   {"text3", DrawSceneText<3>},
                                   {"measure", MeasureSceneText}};
}  // namespace
