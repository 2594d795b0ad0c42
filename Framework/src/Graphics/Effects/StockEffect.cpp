#include "Vantage/Detail/StockEffect.hpp"

#include "Graphics/Device.hpp"
#include "Graphics/Effects/EffectState.hpp"

namespace Vantage::Detail {
// The uniforms are in the order of StockEffect::Uniform, and the bits of the program's number are its Features.
constexpr std::string_view StockSource = R"(
#define HAS(feature) ((VANTAGE_PROGRAM & feature) != 0)
#define TEXTURED 1
#define TINTED 2
#define FOGGED 4
#define LIT 8
#define LIT_PER_PIXEL 16
#define ALPHA_TESTED 32
#define TWO_TEXTURES 64

uniform sampler2D Texture, Texture2;
uniform mat4 WorldViewProj;
uniform vec4 DiffuseColor;
uniform vec3 FogColor;
uniform vec4 FogVector;
uniform vec4 AlphaTest;  // The reference, then whether to keep what is below it, at it and above it.
uniform mat4 World;
uniform mat3 WorldInverseTranspose;
uniform vec3 EyePosition, EmissiveColor, SpecularColor;
uniform float SpecularPower;
uniform vec3 LightDirection[3], LightDiffuse[3], LightSpecular[3];

void Shade(vec3 place, vec3 facing, out vec3 matt, out vec3 shine) {
    vec3 toEye = normalize(EyePosition - place);
    matt = vec3(0);
    shine = vec3(0);
    for (int light = 0; light < 3; ++light) {
        float square = dot(-LightDirection[light], facing);
        if (square < 0.0) continue;
        float mirror = max(dot(normalize(toEye - LightDirection[light]), facing), 1e-20);
        matt += square * LightDiffuse[light];
        shine += pow(mirror, SpecularPower) * LightSpecular[light];
    }
    matt = matt * DiffuseColor.rgb + EmissiveColor;
    shine *= SpecularColor;
}

#ifdef VERTEX
#define SHARED out
#else
#define SHARED in
#endif
SHARED vec4 tint;
SHARED vec4 shineAndFog;
SHARED vec4 uvs;
SHARED vec3 worldPosition;
SHARED vec3 worldNormal;

#ifdef VERTEX
in vec4 Position, Color;
in vec3 Normal;
in vec2 TexCoord0, TexCoord1;

void main() {
    gl_Position = WorldViewProj * Position;
    tint = DiffuseColor;
    shineAndFog = vec4(0);
    uvs = vec4(0);
    worldPosition = worldNormal = vec3(0);
#if HAS(LIT)
    worldPosition = (World * Position).xyz;
    worldNormal = normalize(WorldInverseTranspose * Normal);
    tint.rgb = vec3(1);
#if !HAS(LIT_PER_PIXEL)
    Shade(worldPosition, worldNormal, tint.rgb, shineAndFog.rgb);
#endif
#endif
#if HAS(TINTED)
    tint *= Color;
#endif
#if HAS(FOGGED)
    shineAndFog.a = clamp(dot(Position, FogVector), 0.0, 1.0);
#endif
#if HAS(TEXTURED)
    uvs.xy = TexCoord0;
#endif
#if HAS(TWO_TEXTURES)
    uvs.zw = TexCoord1;
#endif
}
#else
out vec4 pixel;

void main() {
    vec4 color = tint;
    vec3 shine = shineAndFog.rgb;
#if HAS(TEXTURED)
    color *= texture(Texture, uvs.xy);
#endif
#if HAS(TWO_TEXTURES)
    color *= texture(Texture2, uvs.zw) * vec4(2, 2, 2, 1);
#endif
#if HAS(ALPHA_TESTED)
    float above = color.a * 255.0 - AlphaTest.x;
    if ((above < -0.5 ? AlphaTest.y : above < 0.5 ? AlphaTest.z : AlphaTest.w) == 0.0) discard;
#endif
#if HAS(LIT_PER_PIXEL)
    vec3 matt;
    Shade(worldPosition, normalize(worldNormal), matt, shine);
    color.rgb *= matt;
#endif
#if HAS(LIT)
    color.rgb += shine * color.a;
#endif
#if HAS(FOGGED)
    color.rgb = mix(color.rgb, FogColor * color.a, shineAndFog.a);
#endif
    pixel = color;
}
#endif
)";

static std::shared_ptr<Resource> MakeStockState(Device& device) {
    if (!device.StockCode) device.StockCode = Resource::Make<EffectCode>(device, StockSource, "stock effect");
    return Resource::Make<EffectState>(device, device.StockCode);
}

StockEffect::StockEffect(GraphicsDevice& device) : Effect(MakeStockState(Access::Of(device))) {}

EffectParameter& StockEffect::Parameter(Uniform uniform) const {
    return getParametersProperty()[static_cast<int>(uniform)];
}

// Its dot product with a model's vertex is how deep that lies in the fog.
static Vector4 FogVectorFor(const Matrix& worldView, float start, float end) {
    if (start == end) return Vector4::UnitW;
    return Vector4(worldView.M13, worldView.M23, worldView.M33, worldView.M43 + start) / (start - end);
}

void StockEffect::Prepare(unsigned features, Vector3 color) {
    if (VertexColorEnabled) features |= Tinted;
    if (fogEnabled_) features |= Fogged;
    Access::Find<EffectState>(*this)->Variant = features;

    const Matrix worldView = World * View;
    Parameter(Uniform::WorldViewProj).SetValue(worldView * Projection);
    Parameter(Uniform::DiffuseColor).SetValue(Vector4(color * alpha_, alpha_));
    Parameter(Uniform::Texture).SetValue((features & Textured) != 0 ? texture_ : nullptr);
    if (!fogEnabled_) return;
    Parameter(Uniform::FogColor).SetValue(fogColor_);
    Parameter(Uniform::FogVector).SetValue(FogVectorFor(worldView, fogStart_, fogEnd_));
}
}  // namespace Vantage::Detail
