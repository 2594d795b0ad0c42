#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Graphics/EffectParameter.hpp"
#include "Microsoft/Xna/Framework/Graphics/EffectTechniqueCollection.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"

namespace Vantage::Detail {
class StockEffect;
}

namespace Microsoft::Xna::Framework::Graphics {
/// Shaders and their parameters, from one GLSL source that runs on both OpenGL and OpenGL ES. Load one with
/// `content.Load<std::shared_ptr<Effect>>("name")`; docs/effects.md describes the file.
class Effect : public GraphicsResource {
public:
    ///@{
    /// Compiles GLSL. Throws ArgumentException with the file's name, the line and the compiler's words.
    Effect(GraphicsDevice& graphicsDevice, const std::vector<std::uint8_t>& effectCode);
    Effect(GraphicsDevice& graphicsDevice, std::string_view source, const std::string& fileName = "effect");
    ///@}
    Effect& operator=(const Effect&) = delete;
    ~Effect() override;

    /// The shaders' uniforms, those that the compiler dropped as unused included.
    [[nodiscard]] EffectParameterCollection& getParametersProperty() const;
    /// A source that names none has one, with one pass.
    [[nodiscard]] EffectTechniqueCollection& getTechniquesProperty() const;
    ///@{
    /// The technique that SpriteBatch draws with; at first, the first. Throws ArgumentException if it is another
    /// effect's.
    [[nodiscard]] EffectTechnique* getCurrentTechniqueProperty() const;
    void setCurrentTechniqueProperty(EffectTechnique* value);
    void setCurrentTechniqueProperty(EffectTechnique& value) { setCurrentTechniqueProperty(&value); }
    ///@}

    /// A new effect with the same shaders and a copy of the parameters. The caller owns it.
    [[nodiscard]] virtual Effect* Clone() const;

protected:
    /// Shares the shaders and copies the parameters.
    Effect(const Effect& cloneSource);
    /// Called by each pass just before it is applied, for a subclass to set parameters.
    virtual void OnApply() {}

private:
    friend class Vantage::Detail::EffectState;
    friend class Vantage::Detail::StockEffect;
    explicit Effect(std::shared_ptr<Vantage::Detail::Resource> state);
};
}  // namespace Microsoft::Xna::Framework::Graphics
