#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What lies beyond the edge of a texture.
enum class TextureAddressMode { Wrap, Clamp, Mirror };
}  // namespace Microsoft::Xna::Framework::Graphics
