#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The shape of an effect parameter.
enum class EffectParameterClass { Scalar, Vector, Matrix, Object, Struct };
}  // namespace Microsoft::Xna::Framework::Graphics
