#include <tuple>

#include "Graphics/Scenes/Scene.hpp"

namespace {
using SourceRectangle = std::optional<Rectangle>;

template <class Argument>
Argument TakeArgument(SceneLine& line) {
    if constexpr (std::is_same_v<Argument, Vector2>) return line.TakeVector2();
    if constexpr (std::is_same_v<Argument, Rectangle>) return line.TakeRectangle();
    if constexpr (std::is_same_v<Argument, SourceRectangle>)
        return line.TakeNull() ? SourceRectangle() : line.TakeRectangle();
    if constexpr (std::is_same_v<Argument, Color>) return line.TakeColor();
    if constexpr (std::is_same_v<Argument, float>) return line.Float();
    if constexpr (std::is_same_v<Argument, SpriteEffects>) return static_cast<SpriteEffects>(line.Int());
}

template <class... Arguments>
void DrawSprite(Scene& scene, SceneLine& line) {
    const Texture2D& texture = scene.TakeTexture(line);
    std::apply([&](const auto&... arguments) { scene.Batch.Draw(texture, arguments...); },
               std::tuple<Arguments...>{TakeArgument<Arguments>(line)...});
}

const Scene::Commands SpriteCommands{
    {"draw1", DrawSprite<Vector2, Color>},
    {"draw2", DrawSprite<Vector2, SourceRectangle, Color>},
    {"draw3", DrawSprite<Vector2, SourceRectangle, Color, float, Vector2, float, SpriteEffects, float>},
    {"draw4", DrawSprite<Vector2, SourceRectangle, Color, float, Vector2, Vector2, SpriteEffects, float>},
    {"draw5", DrawSprite<Rectangle, Color>},
    {"draw6", DrawSprite<Rectangle, SourceRectangle, Color>},
    {"draw7", DrawSprite<Rectangle, SourceRectangle, Color, float, Vector2, SpriteEffects, float>},
};
}  // namespace
