#pragma once
#include "Microsoft/Xna/Framework/Graphics/CompareFunction.hpp"
#include "Microsoft/Xna/Framework/Graphics/StencilOperation.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// The depth and stencil tests. A plain value, copied when it is bound.
class DepthStencilState {
public:
    ///@{
    /// The stock states: test and write depth, only test it, or ignore it.
    static const DepthStencilState Default;
    static const DepthStencilState DepthRead;
    static const DepthStencilState None;
    ///@}

    /// The same as Default.
    constexpr DepthStencilState() = default;

    ///@{
    /// Whether depth is tested, whether it is then written, and the test.
    [[nodiscard]] constexpr bool getDepthBufferEnableProperty() const { return depthBufferEnable_; }
    constexpr void setDepthBufferEnableProperty(bool value) { depthBufferEnable_ = value; }
    [[nodiscard]] constexpr bool getDepthBufferWriteEnableProperty() const { return depthBufferWriteEnable_; }
    constexpr void setDepthBufferWriteEnableProperty(bool value) { depthBufferWriteEnable_ = value; }
    [[nodiscard]] constexpr CompareFunction getDepthBufferFunctionProperty() const { return depthBufferFunction_; }
    constexpr void setDepthBufferFunctionProperty(CompareFunction value) { depthBufferFunction_ = value; }
    ///@}
    ///@{
    /// Whether stencil is tested, and whether counter-clockwise triangles have rules of their own.
    [[nodiscard]] constexpr bool getStencilEnableProperty() const { return stencilEnable_; }
    constexpr void setStencilEnableProperty(bool value) { stencilEnable_ = value; }
    [[nodiscard]] constexpr bool getTwoSidedStencilModeProperty() const { return twoSidedStencilMode_; }
    constexpr void setTwoSidedStencilModeProperty(bool value) { twoSidedStencilMode_ = value; }
    ///@}
    ///@{
    /// The stencil test, and what happens when it passes, fails, or passes while the depth test fails.
    [[nodiscard]] constexpr CompareFunction getStencilFunctionProperty() const { return stencilFunction_; }
    constexpr void setStencilFunctionProperty(CompareFunction value) { stencilFunction_ = value; }
    [[nodiscard]] constexpr StencilOperation getStencilPassProperty() const { return stencilPass_; }
    constexpr void setStencilPassProperty(StencilOperation value) { stencilPass_ = value; }
    [[nodiscard]] constexpr StencilOperation getStencilFailProperty() const { return stencilFail_; }
    constexpr void setStencilFailProperty(StencilOperation value) { stencilFail_ = value; }
    [[nodiscard]] constexpr StencilOperation getStencilDepthBufferFailProperty() const {
        return stencilDepthBufferFail_;
    }
    constexpr void setStencilDepthBufferFailProperty(StencilOperation value) { stencilDepthBufferFail_ = value; }
    ///@}
    ///@{
    /// The same for counter-clockwise triangles, in two-sided mode.
    [[nodiscard]] constexpr CompareFunction getCounterClockwiseStencilFunctionProperty() const {
        return counterClockwiseStencilFunction_;
    }
    constexpr void setCounterClockwiseStencilFunctionProperty(CompareFunction value) {
        counterClockwiseStencilFunction_ = value;
    }
    [[nodiscard]] constexpr StencilOperation getCounterClockwiseStencilPassProperty() const {
        return counterClockwiseStencilPass_;
    }
    constexpr void setCounterClockwiseStencilPassProperty(StencilOperation value) {
        counterClockwiseStencilPass_ = value;
    }
    [[nodiscard]] constexpr StencilOperation getCounterClockwiseStencilFailProperty() const {
        return counterClockwiseStencilFail_;
    }
    constexpr void setCounterClockwiseStencilFailProperty(StencilOperation value) {
        counterClockwiseStencilFail_ = value;
    }
    [[nodiscard]] constexpr StencilOperation getCounterClockwiseStencilDepthBufferFailProperty() const {
        return counterClockwiseStencilDepthBufferFail_;
    }
    constexpr void setCounterClockwiseStencilDepthBufferFailProperty(StencilOperation value) {
        counterClockwiseStencilDepthBufferFail_ = value;
    }
    ///@}
    ///@{
    /// The value that the stencil is compared with, the bits compared and the bits written.
    [[nodiscard]] constexpr int getReferenceStencilProperty() const { return referenceStencil_; }
    constexpr void setReferenceStencilProperty(int value) { referenceStencil_ = value; }
    [[nodiscard]] constexpr int getStencilMaskProperty() const { return stencilMask_; }
    constexpr void setStencilMaskProperty(int value) { stencilMask_ = value; }
    [[nodiscard]] constexpr int getStencilWriteMaskProperty() const { return stencilWriteMask_; }
    constexpr void setStencilWriteMaskProperty(int value) { stencilWriteMask_ = value; }
    ///@}

    /// True if every property is equal.
    constexpr bool operator==(const DepthStencilState&) const = default;

private:
    constexpr DepthStencilState(bool test, bool write) : depthBufferEnable_(test), depthBufferWriteEnable_(write) {}

    bool depthBufferEnable_ = true;
    bool depthBufferWriteEnable_ = true;
    CompareFunction depthBufferFunction_ = CompareFunction::LessEqual;
    bool stencilEnable_ = false;
    bool twoSidedStencilMode_ = false;
    CompareFunction stencilFunction_ = CompareFunction::Always;
    StencilOperation stencilPass_ = StencilOperation::Keep;
    StencilOperation stencilFail_ = StencilOperation::Keep;
    StencilOperation stencilDepthBufferFail_ = StencilOperation::Keep;
    CompareFunction counterClockwiseStencilFunction_ = CompareFunction::Always;
    StencilOperation counterClockwiseStencilPass_ = StencilOperation::Keep;
    StencilOperation counterClockwiseStencilFail_ = StencilOperation::Keep;
    StencilOperation counterClockwiseStencilDepthBufferFail_ = StencilOperation::Keep;
    int referenceStencil_ = 0;
    int stencilMask_ = 0x7FFFFFFF;
    int stencilWriteMask_ = 0x7FFFFFFF;
};

inline constexpr DepthStencilState DepthStencilState::Default{};
inline constexpr DepthStencilState DepthStencilState::DepthRead{true, false};
inline constexpr DepthStencilState DepthStencilState::None{false, false};
}  // namespace Microsoft::Xna::Framework::Graphics
