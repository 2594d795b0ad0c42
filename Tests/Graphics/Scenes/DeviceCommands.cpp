#include "Graphics/Scenes/Scene.hpp"

namespace {
struct SceneStates {
    std::map<std::string, BlendState> Blends{{"Additive", BlendState::Additive},
                                             {"AlphaBlend", BlendState::AlphaBlend},
                                             {"NonPremultiplied", BlendState::NonPremultiplied},
                                             {"Opaque", BlendState::Opaque}};
    std::map<std::string, SamplerState> Samplers{{"AnisotropicClamp", SamplerState::AnisotropicClamp},
                                                 {"AnisotropicWrap", SamplerState::AnisotropicWrap},
                                                 {"LinearClamp", SamplerState::LinearClamp},
                                                 {"LinearWrap", SamplerState::LinearWrap},
                                                 {"PointClamp", SamplerState::PointClamp},
                                                 {"PointWrap", SamplerState::PointWrap}};
    std::map<std::string, DepthStencilState> Depths{{"Default", DepthStencilState::Default},
                                                    {"DepthRead", DepthStencilState::DepthRead},
                                                    {"None", DepthStencilState::None}};
    std::map<std::string, RasterizerState> Rasterizers{{"CullClockwise", RasterizerState::CullClockwise},
                                                       {"CullCounterClockwise", RasterizerState::CullCounterClockwise},
                                                       {"CullNone", RasterizerState::CullNone}};
};

template <class Value>
Value* Named(std::map<std::string, Value>& values, SceneLine& line) {
    return line.TakeNull() ? nullptr : &values.at(line.Word());
}

void DefineBlend(Scene& scene, SceneLine& line) {
    BlendState& state = scene.Own<SceneStates>().Blends[line.Word()];
    state.setColorSourceBlendProperty(line.Member<Blend>("Blend"));
    state.setColorDestinationBlendProperty(line.Member<Blend>("Blend"));
    state.setColorBlendFunctionProperty(line.Member<BlendFunction>("BlendFunction"));
    state.setAlphaSourceBlendProperty(line.Member<Blend>("Blend"));
    state.setAlphaDestinationBlendProperty(line.Member<Blend>("Blend"));
    state.setAlphaBlendFunctionProperty(line.Member<BlendFunction>("BlendFunction"));
    state.setColorWriteChannelsProperty(static_cast<ColorWriteChannels>(line.Int()));
    state.setBlendFactorProperty(line.TakeColor());
}

void DefineSampler(Scene& scene, SceneLine& line) {
    SamplerState& state = scene.Own<SceneStates>().Samplers[line.Word()];
    state.setFilterProperty(line.Member<TextureFilter>("TextureFilter"));
    state.setAddressUProperty(line.Member<TextureAddressMode>("TextureAddressMode"));
    state.setAddressVProperty(line.Member<TextureAddressMode>("TextureAddressMode"));
}

void DefineDepth(Scene& scene, SceneLine& line) {
    DepthStencilState& state = scene.Own<SceneStates>().Depths[line.Word()];
    state.setDepthBufferEnableProperty(line.Int() != 0);
    state.setDepthBufferWriteEnableProperty(line.Int() != 0);
    state.setDepthBufferFunctionProperty(line.Member<CompareFunction>("CompareFunction"));
    state.setStencilEnableProperty(line.Int() != 0);
    state.setStencilFunctionProperty(line.Member<CompareFunction>("CompareFunction"));
    state.setReferenceStencilProperty(line.Int());
    state.setStencilPassProperty(line.Member<StencilOperation>("StencilOperation"));
}

void DefineRasterizer(Scene& scene, SceneLine& line) {
    RasterizerState& state = scene.Own<SceneStates>().Rasterizers[line.Word()];
    state.setCullModeProperty(line.Member<CullMode>("CullMode"));
    state.setScissorTestEnableProperty(line.Int() != 0);
}

void SetStates(Scene& scene, SceneLine& line) {
    const auto& states = scene.Own<SceneStates>();
    scene.Device.setBlendStateProperty(states.Blends.at(line.Word()));
    scene.Device.getSamplerStatesProperty()[0] = states.Samplers.at(line.Word());
    scene.Device.setDepthStencilStateProperty(states.Depths.at(line.Word()));
    scene.Device.setRasterizerStateProperty(states.Rasterizers.at(line.Word()));
}

void BeginBatch(Scene& scene, SceneLine& line) {
    if (line.IsEmpty()) return scene.Batch.Begin();
    auto& states = scene.Own<SceneStates>();
    const auto sort = line.Member<SpriteSortMode>("SpriteSortMode");
    const BlendState* blend = Named(states.Blends, line);
    if (line.IsEmpty()) return scene.Batch.Begin(sort, blend);
    const SamplerState* sampler = Named(states.Samplers, line);
    const DepthStencilState* depth = Named(states.Depths, line);
    const RasterizerState* rasterizer = Named(states.Rasterizers, line);
    if (line.IsEmpty()) return scene.Batch.Begin(sort, blend, sampler, depth, rasterizer);
    Effect* effect = Named(scene.Effects, line);
    if (line.IsEmpty()) return scene.Batch.Begin(sort, blend, sampler, depth, rasterizer, effect);
    scene.Batch.Begin(sort, blend, sampler, depth, rasterizer, effect, scene.Matrices.at(line.Word()));
}

void ClearSurface(Scene& scene, SceneLine& line) {
    const Color color = line.TakeColor();
    if (line.IsEmpty()) return scene.Device.Clear(color);
    const auto options = static_cast<ClearOptions>(line.Int());
    const float depth = line.Float();
    scene.Device.Clear(options, color, depth, line.Int());
}

void DefineSolid(Scene& scene, SceneLine& line) {
    Texture2D& texture = scene.Textures[line.Word()];
    const Point size{line.Int(), line.Int()};
    texture = scene.Device.Solid(line.TakeColor(), size.X, size.Y);
}

void FillTexture(Scene& scene, SceneLine& line) {
    Texture2D& texture = scene.TakeTexture(line);
    const Rectangle area = line.TakeRectangle();
    const int count = area.Width * area.Height;
    texture.SetData(0, &area, std::vector(static_cast<std::size_t>(count), line.TakeColor()).data(), 0, count);
}

void DefineTarget(Scene& scene, SceneLine& line) {
    const std::string name = line.Word();
    scene.Targets[name] = RenderTarget2D{scene.Device,
                                         line.Int(),
                                         line.Int(),
                                         false,
                                         SurfaceFormat::Color,
                                         line.Member<DepthFormat>("DepthFormat"),
                                         0,
                                         line.Member<RenderTargetUsage>("RenderTargetUsage")};
    scene.Textures[name] = scene.Targets[name];
}

void DefineMatrix(Scene& scene, SceneLine& line) {
    Matrix& matrix = scene.Matrices[line.Word()];
    std::array<float, 16> cells{};
    for (float& cell : cells) cell = line.Float();
    matrix = std::bit_cast<Matrix>(cells);
}

void Repeat(Scene& scene, SceneLine& line) {
    const int times = line.Int();
    const std::string rest = line.Rest();
    for (int time = 0; time < times; ++time) scene.Run(rest);
}

void SetTolerance(Scene& scene, SceneLine& line) {
    scene.ChannelTolerance = line.Int();
    scene.PixelTolerance = line.Int();
}

const Scene::Commands DeviceCommands{
    {"tolerance", SetTolerance},
    {"repeat", Repeat},
    {"solid", DefineSolid},
    {"fill", FillTexture},
    {"target", DefineTarget},
    {"clear", ClearSurface},
    {"blend", DefineBlend},
    {"sampler", DefineSampler},
    {"raster", DefineRasterizer},
    {"depth", DefineDepth},
    {"states", SetStates},
    {"matrix", DefineMatrix},
    {"begin", BeginBatch},
    {"end", [](Scene& scene, SceneLine&) { scene.Batch.End(); }},
    {"bind", [](Scene& scene, SceneLine& line) { scene.Device.SetRenderTarget(Named(scene.Targets, line)); }},
    {"viewport",
     [](Scene& scene, SceneLine& line) { scene.Device.setViewportProperty(Viewport(line.TakeRectangle())); }},
    {"scissor", [](Scene& scene, SceneLine& line) { scene.Device.setScissorRectangleProperty(line.TakeRectangle()); }},
};
}  // namespace
