#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The bits of depth and stencil that a surface has.
enum class DepthFormat { None, Depth16, Depth24, Depth24Stencil8 };
}  // namespace Microsoft::Xna::Framework::Graphics
