#include <iterator>
#include <map>
#include <sstream>

#include "Graphics/Common.hpp"
#include "Microsoft/Xna/Framework/Graphics/AlphaTestEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/BasicEffect.hpp"
#include "Microsoft/Xna/Framework/Graphics/DualTextureEffect.hpp"
#include "Support/Files.hpp"

namespace {
/// Compares objects with their rows in Tests/Reference/constants.tsv, and notes which rows have been seen.
class DefaultRows {
public:
    DefaultRows() {
        for (const auto& row : Tests::ReadTable(Tests::SourcePath("Tests/Reference/constants.tsv")))
            rows_[row[0]][row[1]] = row[2];
    }

    /// Fails unless the function checks every row of the object.
    template <class Object, class Function>
    void CheckAll(const std::string& name, const Object& object, Function checkMembers) {
        INFO(name);
        unchecked_ = rows_.at(name);
        checkMembers(object);
        for (const auto& row : unchecked_) FAIL_CHECK("unchecked: " + row.first);
    }

    template <class Value>
    void Check(const std::string& member, const Value& value) {
        INFO(member);
        const std::string expected = unchecked_.at(member);
        unchecked_.erase(member);
        if constexpr (std::is_enum_v<Value>) {
            CHECK(surface_.find(" " + expected + "=" + std::to_string(static_cast<int>(value)),
                                EnumStart(typeid(Value).name())) < surface_.find('}', EnumStart(typeid(Value).name())));
        } else if constexpr (std::is_same_v<Value, bool>) {
            CHECK((value ? "true" : "false") == expected);
        } else if constexpr (std::is_same_v<Value, std::string>) {
            CHECK(value == expected);
        } else {
            std::istringstream words(expected);
            for (const double number : NumbersOf(value)) CHECK(number == Approx(*std::istream_iterator<double>(words)));
        }
    }

private:
    static std::vector<double> NumbersOf(double value) { return {value}; }
    static std::vector<double> NumbersOf(Vector3 v) { return {v.X, v.Y, v.Z}; }
    static std::vector<double> NumbersOf(Color c) {
        return NumbersOf(Rectangle(c.getRProperty(), c.getGProperty(), c.getBProperty(), c.getAProperty()));
    }
    static std::vector<double> NumbersOf(const Rectangle& r) {
        return {1.0 * r.X, 1.0 * r.Y, 1.0 * r.Width, 1.0 * r.Height};
    }
    static std::vector<double> NumbersOf(const Matrix& matrix) {
        const auto cells = std::bit_cast<std::array<float, 16>>(matrix);
        return {cells.begin(), cells.end()};
    }

    /// Where the longest enum whose name is part of a type's mangled name is listed.
    [[nodiscard]] std::size_t EnumStart(const std::string& mangled) const {
        std::pair<std::size_t, std::size_t> best;
        for (std::size_t at = 0; (at = surface_.find("enum ", at + 1)) != std::string::npos;) {
            const std::string name = surface_.substr(at + 5, surface_.find(' ', at + 5) - at - 5);
            if (mangled.find(name) != std::string::npos) best = std::max(best, {name.size(), at});
        }
        return best.second;
    }

    std::string surface_ = Tests::ReadText(Tests::SourcePath("Tests/Reference/surface.txt"));
    std::map<std::string, std::map<std::string, std::string>> rows_;
    std::map<std::string, std::string> unchecked_;
};
}  // namespace

#define ROW(Name) rows.Check(#Name, it.get##Name##Property())

TEST_CASE("The stock states are XNA's", "[defaults]") {
    DefaultRows rows;
    for (const auto& [name, state] : {std::pair("()", BlendState()),
                                      {".Additive", BlendState::Additive},
                                      {".AlphaBlend", BlendState::AlphaBlend},
                                      {".NonPremultiplied", BlendState::NonPremultiplied},
                                      {".Opaque", BlendState::Opaque}}) {
        rows.CheckAll(std::string("BlendState") + name, state, [&](const BlendState& it) {
            ROW(AlphaBlendFunction), ROW(AlphaDestinationBlend), ROW(AlphaSourceBlend), ROW(ColorBlendFunction);
            ROW(ColorDestinationBlend), ROW(ColorSourceBlend), ROW(ColorWriteChannels), ROW(ColorWriteChannels1);
            ROW(ColorWriteChannels2), ROW(ColorWriteChannels3), ROW(BlendFactor), ROW(MultiSampleMask);
        });
    }
    for (const auto& [name, state] : {std::pair("()", SamplerState()),
                                      {".AnisotropicClamp", SamplerState::AnisotropicClamp},
                                      {".AnisotropicWrap", SamplerState::AnisotropicWrap},
                                      {".LinearClamp", SamplerState::LinearClamp},
                                      {".LinearWrap", SamplerState::LinearWrap},
                                      {".PointClamp", SamplerState::PointClamp},
                                      {".PointWrap", SamplerState::PointWrap}}) {
        rows.CheckAll(std::string("SamplerState") + name, state, [&](const SamplerState& it) {
            ROW(AddressU), ROW(AddressV), ROW(AddressW), ROW(Filter), ROW(MaxAnisotropy), ROW(MaxMipLevel);
            ROW(MipMapLevelOfDetailBias);
        });
    }
    for (const auto& [name, state] : {std::pair("()", DepthStencilState()),
                                      {".Default", DepthStencilState::Default},
                                      {".DepthRead", DepthStencilState::DepthRead},
                                      {".None", DepthStencilState::None}}) {
        rows.CheckAll(std::string("DepthStencilState") + name, state, [&](const DepthStencilState& it) {
            ROW(DepthBufferEnable), ROW(DepthBufferWriteEnable), ROW(DepthBufferFunction), ROW(ReferenceStencil);
            ROW(CounterClockwiseStencilDepthBufferFail), ROW(CounterClockwiseStencilFail), ROW(StencilEnable);
            ROW(CounterClockwiseStencilFunction), ROW(CounterClockwiseStencilPass), ROW(StencilDepthBufferFail);
            ROW(StencilFail), ROW(StencilFunction), ROW(StencilMask), ROW(StencilPass), ROW(StencilWriteMask);
            ROW(TwoSidedStencilMode);
        });
    }
    for (const auto& [name, state] : {std::pair("()", RasterizerState()),
                                      {".CullClockwise", RasterizerState::CullClockwise},
                                      {".CullCounterClockwise", RasterizerState::CullCounterClockwise},
                                      {".CullNone", RasterizerState::CullNone}}) {
        rows.CheckAll(std::string("RasterizerState") + name, state, [&](const RasterizerState& it) {
            ROW(CullMode), ROW(DepthBias), ROW(FillMode), ROW(MultiSampleAntiAlias), ROW(ScissorTestEnable);
            ROW(SlopeScaleDepthBias);
        });
    }
}

TEST_CASE("The stock vertex layouts are XNA's", "[defaults]") {
    DefaultRows rows;
    const auto check = [&]<class Vertex>(const std::string& name, Vertex) {
        rows.CheckAll(name + ".VertexDeclaration", Vertex::getVertexDeclarationStatic(),
                      [&](const VertexDeclaration& it) {
                          ROW(VertexStride);
                          CHECK(it.getVertexStrideProperty() == sizeof(Vertex));
                          for (std::size_t index = 0; index < it.GetVertexElements().size(); ++index) {
                              std::string words = it.GetVertexElements()[index].ToString();
                              for (const std::string label : {"{Offset:", "Format:", "Usage:", "UsageIndex:", "}"})
                                  words.erase(words.find(label), label.size());
                              rows.Check("Elements[" + std::to_string(index) + "]", words);
                          }
                      });
    };
    check("VertexPositionColor", VertexPositionColor());
    check("VertexPositionTexture", VertexPositionTexture());
    check("VertexPositionColorTexture", VertexPositionColorTexture());
    check("VertexPositionNormalTexture", VertexPositionNormalTexture());
}

TEST_CASE("A new device, texture and target are XNA's", "[defaults]") {
    DefaultRows rows;
    rows.CheckAll("PresentationParameters()", PresentationParameters(), [&](const PresentationParameters& it) {
        ROW(BackBufferFormat), ROW(BackBufferHeight), ROW(BackBufferWidth), ROW(Bounds), ROW(DepthStencilFormat);
        ROW(IsFullScreen), ROW(MultiSampleCount), ROW(PresentationInterval), ROW(DisplayOrientation);
        ROW(RenderTargetUsage);
    });
    TestDevice device;
    CHECK(device.getBlendStateProperty() == BlendState::Opaque);
    CHECK(device.getDepthStencilStateProperty() == DepthStencilState::Default);
    CHECK(device.getRasterizerStateProperty() == RasterizerState::CullCounterClockwise);
    CHECK(device.getSamplerStatesProperty()[0] == SamplerState::LinearWrap);
    CHECK_THROWS_AS(device.getSamplerStatesProperty()[16], System::ArgumentOutOfRangeException);
    const auto texture = [&](const Texture2D& it) {
        ROW(Width), ROW(Height), ROW(Bounds), ROW(Format), ROW(LevelCount);
    };
    rows.CheckAll("Texture2D(device,8,4)", Texture2D(device, 8, 4), texture);
    rows.CheckAll("Texture2D(device,20,6,true,Color)", Texture2D(device, 20, 6, true, SurfaceFormat::Color), texture);
    rows.CheckAll("RenderTarget2D(device,8,4)", RenderTarget2D(device, 8, 4), [&](const RenderTarget2D& it) {
        texture(it), ROW(DepthStencilFormat), ROW(MultiSampleCount), ROW(RenderTargetUsage), ROW(IsContentLost);
    });
}

TEST_CASE("The stock effects start as XNA's do", "[defaults]") {
    DefaultRows rows;
    TestDevice device;
    const auto shared = [&](const auto& it) {
        ROW(World), ROW(View), ROW(Projection), ROW(DiffuseColor), ROW(Alpha), ROW(VertexColorEnabled);
        ROW(FogEnabled), ROW(FogStart), ROW(FogEnd), ROW(FogColor);
    };
    BasicEffect basic(device);
    for (const std::string name : {"BasicEffect(device)", "BasicEffect after EnableDefaultLighting"}) {
        rows.CheckAll(name, basic, [&](const BasicEffect& it) {
            shared(it), ROW(EmissiveColor), ROW(SpecularColor), ROW(SpecularPower), ROW(LightingEnabled);
            ROW(PreferPerPixelLighting), ROW(AmbientLightColor), ROW(TextureEnabled);
        });
        const auto light = [&](const DirectionalLight& it) {
            ROW(DiffuseColor), ROW(Direction), ROW(SpecularColor), ROW(Enabled);
        };
        rows.CheckAll(name + ".DirectionalLight0", basic.DirectionalLight0, light);
        rows.CheckAll(name + ".DirectionalLight1", basic.DirectionalLight1, light);
        rows.CheckAll(name + ".DirectionalLight2", basic.DirectionalLight2, light);
        basic.EnableDefaultLighting();
    }
    rows.CheckAll("DualTextureEffect(device)", DualTextureEffect(device), shared);
    rows.CheckAll("AlphaTestEffect(device)", AlphaTestEffect(device),
                  [&](const AlphaTestEffect& it) { shared(it), ROW(AlphaFunction), ROW(ReferenceAlpha); });
}
#undef ROW
