#pragma once
#include <memory>
#include <vector>

#include "Graphics/Effects/EffectCode.hpp"
#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"

namespace Vantage::Detail {
/// What lies behind an Effect: its parameters' values, and its techniques.
class EffectState final : public Resource {
public:
    EffectState(Device& device, std::shared_ptr<EffectCode> code);

    /// Takes new code. Parameters, techniques and passes that it still has stay the same objects.
    void Adopt(std::shared_ptr<EffectCode> code);
    void CopyValues(const EffectState& other);
    void Apply(const EffectPass& pass);
    [[nodiscard]] const std::shared_ptr<EffectCode>& getCode() const { return code_; }
    /// True unless sprites are sure to land where the batch's transform puts them.
    [[nodiscard]] bool MovesVertices() const { return !code_ || code_->getSource().HasVertexStage; }

    Effect* Owner = nullptr;  // Null once it has gone, which an open batch can outlast.
    EffectParameterCollection Parameters;
    EffectTechniqueCollection Techniques;
    EffectTechnique* Current = nullptr;
    std::size_t Variant = 0;  // Added to each pass's program number.

private:
    template <class Item, class Maker>
    Item& Keep(NamedCollection<Item>& list, const std::vector<std::shared_ptr<Item>>& before, const std::string& name,
               Maker make);
    template <class Item>
    std::vector<std::shared_ptr<Item>> Retire(NamedCollection<Item>& list);
    void Shape(EffectParameterCollection& list, const std::vector<Formats::ShaderUniform>& uniforms);
    void ShapeOne(EffectParameter& parameter, const Formats::ShaderUniform& uniform, int element);
    void Free() override;

    std::shared_ptr<EffectCode> code_;
    std::vector<EffectParameter*> leaves_;        // In the order of the code's leaves.
    std::vector<std::shared_ptr<void>> retired_;  // What a reload dropped, to which the game may still point.
};
}  // namespace Vantage::Detail
