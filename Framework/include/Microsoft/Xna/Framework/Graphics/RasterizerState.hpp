#pragma once
#include "Microsoft/Xna/Framework/Graphics/CullMode.hpp"
#include "Microsoft/Xna/Framework/Graphics/FillMode.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// How triangles become pixels. A plain value, copied when it is bound.
class RasterizerState {
public:
    ///@{
    /// The stock states. A mirrored sprite or transform needs CullNone.
    static const RasterizerState CullClockwise;
    static const RasterizerState CullCounterClockwise;
    static const RasterizerState CullNone;
    ///@}

    /// The same as CullCounterClockwise.
    constexpr RasterizerState() = default;

    ///@{
    /// Which triangles are skipped, and whether the rest are filled.
    [[nodiscard]] constexpr Graphics::CullMode getCullModeProperty() const { return cullMode_; }
    constexpr void setCullModeProperty(Graphics::CullMode value) { cullMode_ = value; }
    [[nodiscard]] constexpr Graphics::FillMode getFillModeProperty() const { return fillMode_; }
    constexpr void setFillModeProperty(Graphics::FillMode value) { fillMode_ = value; }
    ///@}
    ///@{
    /// Added to each depth: a constant in the range 0 to 1, and a multiple of the triangle's slope.
    [[nodiscard]] constexpr float getDepthBiasProperty() const { return depthBias_; }
    constexpr void setDepthBiasProperty(float value) { depthBias_ = value; }
    [[nodiscard]] constexpr float getSlopeScaleDepthBiasProperty() const { return slopeScaleDepthBias_; }
    constexpr void setSlopeScaleDepthBiasProperty(float value) { slopeScaleDepthBias_ = value; }
    ///@}
    ///@{
    /// Whether a multisampled surface smooths edges. On OpenGL ES it always does.
    [[nodiscard]] constexpr bool getMultiSampleAntiAliasProperty() const { return multiSampleAntiAlias_; }
    constexpr void setMultiSampleAntiAliasProperty(bool value) { multiSampleAntiAlias_ = value; }
    ///@}
    ///@{
    /// Whether drawing stays inside the device's scissor rectangle.
    [[nodiscard]] constexpr bool getScissorTestEnableProperty() const { return scissorTestEnable_; }
    constexpr void setScissorTestEnableProperty(bool value) { scissorTestEnable_ = value; }
    ///@}

    /// True if every property is equal.
    constexpr bool operator==(const RasterizerState&) const = default;

private:
    constexpr explicit RasterizerState(Graphics::CullMode mode) : cullMode_(mode) {}

    Graphics::CullMode cullMode_ = Graphics::CullMode::CullCounterClockwiseFace;
    Graphics::FillMode fillMode_ = Graphics::FillMode::Solid;
    float depthBias_ = 0;
    float slopeScaleDepthBias_ = 0;
    bool multiSampleAntiAlias_ = true;
    bool scissorTestEnable_ = false;
};

inline constexpr RasterizerState RasterizerState::CullClockwise{Graphics::CullMode::CullClockwiseFace};
inline constexpr RasterizerState RasterizerState::CullCounterClockwise{};
inline constexpr RasterizerState RasterizerState::CullNone{Graphics::CullMode::None};
}  // namespace Microsoft::Xna::Framework::Graphics
