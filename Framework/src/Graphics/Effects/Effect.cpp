#include "Microsoft/Xna/Framework/Graphics/Effect.hpp"

#include "Formats/FormatError.hpp"
#include "Graphics/Effects/EffectState.hpp"
#include "Graphics/Replace.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

static EffectState& EffectOf(const Effect& effect) { return *Access::Find<EffectState>(effect); }

static std::shared_ptr<Resource> CompileEffect(Device& device, std::string_view source, const std::string& fileName) {
    try {
        const auto code = Resource::Make<EffectCode>(device, source, fileName);
        code->CompilePasses();
        return Resource::Make<EffectState>(device, code);
    } catch (const Vantage::Formats::FormatError& error) {
        throw System::ArgumentException(error.what());
    }
}

Effect::Effect(std::shared_ptr<Resource> state) : GraphicsResource(std::move(state)) { EffectOf(*this).Owner = this; }

Effect::Effect(GraphicsDevice& graphicsDevice, const std::vector<std::uint8_t>& effectCode)
    : Effect(graphicsDevice, std::string(effectCode.begin(), effectCode.end())) {}

Effect::Effect(GraphicsDevice& graphicsDevice, std::string_view source, const std::string& fileName)
    : Effect(CompileEffect(Access::Of(graphicsDevice), source, fileName)) {}

// NOLINTNEXTLINE(bugprone-copy-constructor-init): a clone has a resource of its own.
Effect::Effect(const Effect& cloneSource)
    : Effect(Resource::Make<EffectState>(EffectOf(cloneSource).RequireDevice("Effect::Clone"),
                                         EffectOf(cloneSource).getCode())) {
    EffectOf(*this).CopyValues(EffectOf(cloneSource));
}

Effect::~Effect() { EffectOf(*this).Owner = nullptr; }

Effect* Effect::Clone() const { return new Effect(*this); }

EffectParameterCollection& Effect::getParametersProperty() const { return EffectOf(*this).Parameters; }

EffectTechniqueCollection& Effect::getTechniquesProperty() const { return EffectOf(*this).Techniques; }

EffectTechnique* Effect::getCurrentTechniqueProperty() const { return EffectOf(*this).Current; }

void Effect::setCurrentTechniqueProperty(EffectTechnique* value) {
    if (!value || getTechniquesProperty()[value->getNameProperty()] != value) {
        throw System::ArgumentException(
            "Effect::CurrentTechnique: the technique is null or another effect's. Check its name in the #pragma "
            "technique line.");
    }
    EffectOf(*this).Current = value;
}

void EffectPass::Apply() { effect_->Apply(*this); }
}  // namespace Microsoft::Xna::Framework::Graphics

namespace Vantage::Detail {
void ThrowNoSuchItem(int index, int count) {
    throw System::ArgumentOutOfRangeException(Join("Effect: there is no item ", index, " in a list of ", count, "."));
}

void ReplaceContents(Effect& live, const Effect& fresh) {
    Access::Use<EffectState>(live, "Reload").Adopt(Access::Use<EffectState>(fresh, "Reload").getCode());
}
}  // namespace Vantage::Detail
