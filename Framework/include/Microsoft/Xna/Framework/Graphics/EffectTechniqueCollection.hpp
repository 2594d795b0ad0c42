#pragma once
#include "Microsoft/Xna/Framework/Graphics/EffectTechnique.hpp"
#include "Vantage/Detail/NamedCollection.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// An effect's techniques, in order. `[index]` gives a reference;
/// `["name"]` gives a pointer, null if there is none.
class EffectTechniqueCollection : public Vantage::Detail::NamedCollection<EffectTechnique> {};
}  // namespace Microsoft::Xna::Framework::Graphics
