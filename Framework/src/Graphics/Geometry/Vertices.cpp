#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>

#include "Graphics/Geometry/Semantics.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsDevice.hpp"
#include "System/ArgumentException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
constexpr std::array<std::string_view, 13> UsageNames{
    "Position", "Color", "TextureCoordinate", "Normal", "Binormal",        "Tangent", "BlendIndices", "BlendWeight",
    "Depth",    "Fog",   "PointSize",         "Sample", "TessellateFactor"};
constexpr std::array<std::pair<std::string_view, int>, 12> FormatNamesAndSizes{{{"Single", 4},
                                                                                {"Vector2", 8},
                                                                                {"Vector3", 12},
                                                                                {"Vector4", 16},
                                                                                {"Color", 4},
                                                                                {"Byte4", 4},
                                                                                {"Short2", 4},
                                                                                {"Short4", 8},
                                                                                {"NormalizedShort2", 4},
                                                                                {"NormalizedShort4", 8},
                                                                                {"HalfVector2", 4},
                                                                                {"HalfVector4", 8}}};

std::string_view NameOf(VertexElementUsage usage) { return UsageNames.at(static_cast<std::size_t>(usage)); }

std::optional<std::pair<VertexElementUsage, int>> SemanticOf(std::string_view inputName) {
    const std::string_view stem = inputName.substr(0, inputName.find_last_not_of("0123456789") + 1);
    int index = 0;
    std::from_chars(stem.data() + stem.size(), inputName.data() + inputName.size(), index);
    const auto endsWith = [&](std::string_view word) {
        return stem.size() >= word.size() &&
               std::ranges::equal(stem.substr(stem.size() - word.size()), word,
                                  [](char a, char b) { return (a | 0x20) == (b | 0x20); });
    };
    if (endsWith("TexCoord")) return std::pair(VertexElementUsage::TextureCoordinate, index);
    for (std::size_t usage = UsageNames.size(); usage-- > 0;) {  // Backwards, so that Binormal is not taken for Normal.
        if (endsWith(UsageNames[usage])) return std::pair(static_cast<VertexElementUsage>(usage), index);
    }
    return std::nullopt;
}
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;
using Vantage::Join;

static const auto& NameAndSize(const VertexElement& element) {
    return FormatNamesAndSizes.at(static_cast<std::size_t>(element.getVertexElementFormatProperty()));
}

std::string VertexElement::ToString() const {
    return Join("{Offset:", offset_, " Format:", NameAndSize(*this).first, " Usage:", NameOf(vertexElementUsage_),
                " UsageIndex:", usageIndex_, "}");
}

constexpr int MaxStride = 255;  // XNA's limit, and WebGL's.

static int EndOf(const VertexElement& element) {
    return std::min(element.getOffsetProperty(), MaxStride) + NameAndSize(element).second;
}

VertexDeclaration::VertexDeclaration(int vertexStride, std::vector<VertexElement> elements)
    : stride_(vertexStride), elements_(std::move(elements)) {
    if (elements_.empty() || stride_ > MaxStride || stride_ % 4 != 0) {
        throw System::ArgumentException(
            Join("VertexDeclaration: it needs an element, and a stride that is a multiple of 4 up to ", MaxStride,
                 ", not ", stride_, "."));
    }
    for (const VertexElement& element : elements_) {
        const auto alike = [&](const VertexElement& other) {
            return other.getVertexElementUsageProperty() == element.getVertexElementUsageProperty() &&
                   other.getUsageIndexProperty() == element.getUsageIndexProperty();
        };
        const int offset = element.getOffsetProperty();
        if (offset >= 0 && offset % 4 == 0 && EndOf(element) <= stride_ && std::ranges::count_if(elements_, alike) == 1)
            continue;
        throw System::ArgumentException(Join("VertexDeclaration: ", element.ToString(),
                                             " must start on a multiple of 4, end within the stride of ", stride_,
                                             ", and differ from the others in usage or index."));
    }
}

VertexDeclaration::VertexDeclaration(const std::vector<VertexElement>& elements)
    : VertexDeclaration(elements.empty() ? 0 : EndOf(std::ranges::max(elements, {}, EndOf)), elements) {}

VertexDeclaration::VertexDeclaration(std::initializer_list<VertexElement> elements)
    : VertexDeclaration(std::vector(elements)) {}

static VertexElement PositionAt(int offset) {
    return {offset, VertexElementFormat::Vector3, VertexElementUsage::Position, 0};
}
static VertexElement NormalAt(int offset) {
    return {offset, VertexElementFormat::Vector3, VertexElementUsage::Normal, 0};
}
static VertexElement ColorAt(int offset) { return {offset, VertexElementFormat::Color, VertexElementUsage::Color, 0}; }
static VertexElement UvAt(int offset) {
    return {offset, VertexElementFormat::Vector2, VertexElementUsage::TextureCoordinate, 0};
}

const VertexDeclaration& VertexPositionColor::getVertexDeclarationStatic() {
    static const VertexDeclaration declaration{PositionAt(0), ColorAt(12)};
    return declaration;
}

const VertexDeclaration& VertexPositionTexture::getVertexDeclarationStatic() {
    static const VertexDeclaration declaration{PositionAt(0), UvAt(12)};
    return declaration;
}

const VertexDeclaration& VertexPositionColorTexture::getVertexDeclarationStatic() {
    static const VertexDeclaration declaration{PositionAt(0), ColorAt(12), UvAt(16)};
    return declaration;
}

const VertexDeclaration& VertexPositionNormalTexture::getVertexDeclarationStatic() {
    static const VertexDeclaration declaration{PositionAt(0), NormalAt(12), UvAt(24)};
    return declaration;
}

std::string VertexPositionColor::ToString() const {
    return Join("{Position:", Position.ToString(), " Color:", Color.ToString(), "}");
}

std::string VertexPositionTexture::ToString() const {
    return Join("{Position:", Position.ToString(), " TextureCoordinate:", TextureCoordinate.ToString(), "}");
}

std::string VertexPositionColorTexture::ToString() const {
    return Join("{Position:", Position.ToString(), " Color:", Color.ToString(),
                " TextureCoordinate:", TextureCoordinate.ToString(), "}");
}

std::string VertexPositionNormalTexture::ToString() const {
    return Join("{Position:", Position.ToString(), " Normal:", Normal.ToString(),
                " TextureCoordinate:", TextureCoordinate.ToString(), "}");
}
}  // namespace Microsoft::Xna::Framework::Graphics
