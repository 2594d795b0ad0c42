#include "Graphics/Scenes/Scene.hpp"

namespace {
struct SceneVertex {
    Vector3 Position;
    Vector3 Normal;
    Color Tint;
    Vector2 Uv;
};

struct SceneMesh {
    std::vector<SceneVertex> Vertices;
    std::vector<std::uint32_t> Indices;
};

SceneMesh& TakeMesh(Scene& scene, SceneLine& line) {
    return scene.Own<std::map<std::string, SceneMesh>>()[line.Word()];
}

void SetLight(DirectionalLight& light, SceneLine& line) {
    light.setEnabledProperty(line.Int() != 0);
    light.setDirectionProperty(line.TakeVector3());
    light.setDiffuseColorProperty(line.TakeVector3());
    light.setSpecularColorProperty(line.TakeVector3());
}

void SetEffectProperty(Scene& scene, SceneLine& line) {
    BasicEffect& effect = scene.Effects.at(line.Word());
    const std::string name = line.Word();
    if (name == "EnableDefaultLighting") return effect.EnableDefaultLighting();
    if (name == "World") return effect.setWorldProperty(scene.Matrices.at(line.Word()));
    if (name == "View") return effect.setViewProperty(scene.Matrices.at(line.Word()));
    if (name == "Projection") return effect.setProjectionProperty(scene.Matrices.at(line.Word()));
    if (name == "Texture") return effect.setTextureProperty(&scene.TakeTexture(line));
    if (name == "DirectionalLight0") return SetLight(effect.getDirectionalLight0Property(), line);
    if (name == "DirectionalLight1") return SetLight(effect.getDirectionalLight1Property(), line);
    if (name == "DirectionalLight2") return SetLight(effect.getDirectionalLight2Property(), line);
    if (name == "DiffuseColor") return effect.setDiffuseColorProperty(line.TakeVector3());
    if (name == "EmissiveColor") return effect.setEmissiveColorProperty(line.TakeVector3());
    if (name == "SpecularColor") return effect.setSpecularColorProperty(line.TakeVector3());
    if (name == "AmbientLightColor") return effect.setAmbientLightColorProperty(line.TakeVector3());
    if (name == "FogColor") return effect.setFogColorProperty(line.TakeVector3());
    if (name == "SpecularPower") return effect.setSpecularPowerProperty(line.Float());
    if (name == "Alpha") return effect.setAlphaProperty(line.Float());
    if (name == "FogStart") return effect.setFogStartProperty(line.Float());
    if (name == "FogEnd") return effect.setFogEndProperty(line.Float());
    if (name == "LightingEnabled") return effect.setLightingEnabledProperty(line.Int() != 0);
    if (name == "PreferPerPixelLighting") return effect.setPreferPerPixelLightingProperty(line.Int() != 0);
    if (name == "FogEnabled") return effect.setFogEnabledProperty(line.Int() != 0);
    if (name == "TextureEnabled") return effect.setTextureEnabledProperty(line.Int() != 0);
    if (name == "VertexColorEnabled") return effect.setVertexColorEnabledProperty(line.Int() != 0);
    FAIL("no such property");
}

template <class Vertex>
void DrawMesh(GraphicsDevice& device, const SceneMesh& mesh, SceneLine& line, Vertex (*convert)(const SceneVertex&)) {
    std::vector<Vertex> vertices(mesh.Vertices.size());
    std::ranges::transform(mesh.Vertices, vertices.begin(), convert);
    const std::vector<std::uint16_t> shortIndices(mesh.Indices.begin(), mesh.Indices.end());
    const std::string how = line.Word();
    const auto type = line.Member<PrimitiveType>("PrimitiveType");
    const int vertexOffset = line.Int();
    const int indexOffset = line.Int();
    const int primitives = line.Int();
    const int count = static_cast<int>(vertices.size());
    const int spanned = count - vertexOffset;
    if (how == "user") return device.DrawUserPrimitives(type, vertices.data(), vertexOffset, primitives);
    if (how == "user16")
        return device.DrawUserIndexedPrimitives(type, vertices.data(), vertexOffset, spanned, shortIndices.data(),
                                                indexOffset, primitives);
    if (how == "user32")
        return device.DrawUserIndexedPrimitives(type, vertices.data(), vertexOffset, spanned, mesh.Indices.data(),
                                                indexOffset, primitives);

    VertexBuffer buffer(device, Vertex::getVertexDeclarationStatic(), count, BufferUsage::WriteOnly);
    buffer.SetData(vertices.data(), count);
    device.SetVertexBuffer(&buffer);
    if (how == "buffer") return device.DrawPrimitives(type, vertexOffset, primitives);
    IndexBuffer indices(device, static_cast<int>(shortIndices.size()));
    indices.SetData(shortIndices.data(), indices.getIndexCountProperty());
    device.setIndicesProperty(&indices);
    device.DrawIndexedPrimitives(type, vertexOffset, 0, spanned, indexOffset, primitives);
}

void DrawScenePrimitives(Scene& scene, SceneLine& line) {
    scene.Effects.at(line.Word()).getCurrentTechniqueProperty()->getPassesProperty()[0].Apply();
    const SceneMesh& mesh = TakeMesh(scene, line);
    const std::string type = line.Word();
    const auto draw = [&](auto convert) { DrawMesh(scene.Device, mesh, line, +convert); };
    if (type == "PC") draw([](const SceneVertex& v) { return VertexPositionColor(v.Position, v.Tint); });
    if (type == "PT") draw([](const SceneVertex& v) { return VertexPositionTexture(v.Position, v.Uv); });
    if (type == "PCT") draw([](const SceneVertex& v) { return VertexPositionColorTexture(v.Position, v.Tint, v.Uv); });
    if (type == "PNT")
        draw([](const SceneVertex& v) { return VertexPositionNormalTexture(v.Position, v.Normal, v.Uv); });
}

void AddSceneVertex(Scene& scene, SceneLine& line) {
    SceneMesh& mesh = TakeMesh(scene, line);
    mesh.Vertices.push_back({line.TakeVector3(), line.TakeVector3(), line.TakeColor(), line.TakeVector2()});
}

void AddSceneIndices(Scene& scene, SceneLine& line) {
    for (SceneMesh& mesh = TakeMesh(scene, line); !line.IsEmpty();)
        mesh.Indices.push_back(static_cast<std::uint32_t>(line.Int()));
}

void DefineEffect(Scene& scene, SceneLine& line) {
    const std::string name = line.Word();
    scene.Effects.erase(name);
    scene.Effects.try_emplace(name, scene.Device);
}

const Scene::Commands MeshCommands{{"effect", DefineEffect},
                                   {"set", SetEffectProperty},
                                   {"vertex", AddSceneVertex},
                                   {"index", AddSceneIndices},
                                   {"prims", DrawScenePrimitives}};
}  // namespace
