#pragma once
#include <string>
#include <utility>

#include "Microsoft/Xna/Framework/Graphics/EffectPassCollection.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// One way of drawing that an effect offers: a list of passes.
class EffectTechnique {
public:
    /// Techniques are made by their effect.
    explicit EffectTechnique(std::string name) : name_(std::move(name)) {}

    /// The name in the shader's `#pragma technique` line.
    [[nodiscard]] const std::string& getNameProperty() const { return name_; }
    /// Apply each in turn, and draw after each.
    [[nodiscard]] EffectPassCollection& getPassesProperty() { return passes_; }
    /// Lets `techniques[0]->` compile as well as `techniques["Name"]->`.
    EffectTechnique* operator->() { return this; }

private:
    std::string name_;
    EffectPassCollection passes_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
