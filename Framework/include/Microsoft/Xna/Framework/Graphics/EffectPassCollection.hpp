#pragma once
#include "Microsoft/Xna/Framework/Graphics/EffectPass.hpp"
#include "Vantage/Detail/NamedCollection.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// A technique's passes, in order. `[index]` gives a reference;
/// `["name"]` gives a pointer, null if there is none.
class EffectPassCollection : public Vantage::Detail::NamedCollection<EffectPass> {};
}  // namespace Microsoft::Xna::Framework::Graphics
