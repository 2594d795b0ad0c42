#pragma once
#include <string>
#include <utility>

namespace Vantage::Detail {
class EffectState;
}

namespace Microsoft::Xna::Framework::Graphics {
/// One pair of shaders in a technique.
class EffectPass {
public:
    /// Passes are made by their effect.
    EffectPass(Vantage::Detail::EffectState& effect, std::string name) : effect_(&effect), name_(std::move(name)) {}

    /// The name in the shader's `#pragma technique` line.
    [[nodiscard]] const std::string& getNameProperty() const { return name_; }
    /// Uses these shaders, with the parameters as they are now, for the draws that follow.
    void Apply();
    /// Lets `passes[0]->Apply()` compile as well as `passes[0].Apply()`.
    EffectPass* operator->() { return this; }

private:
    friend class Vantage::Detail::EffectState;
    Vantage::Detail::EffectState* effect_;
    std::string name_;
    int program_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Graphics
