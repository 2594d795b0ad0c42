#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What each component of an effect parameter holds.
enum class EffectParameterType {
    Void,
    Bool,
    Int32,
    Single,
    String,
    Texture,
    Texture1D,
    Texture2D,
    Texture3D,
    TextureCube
};
}  // namespace Microsoft::Xna::Framework::Graphics
