#pragma once
#include "Vantage/Detail/NamedCollection.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class EffectParameter;

/// An effect's parameters, an array's elements or a structure's members, in order. `[index]` gives a reference;
/// `["name"]` gives a pointer, null if there is none.
class EffectParameterCollection : public Vantage::Detail::NamedCollection<EffectParameter> {};
}  // namespace Microsoft::Xna::Framework::Graphics
