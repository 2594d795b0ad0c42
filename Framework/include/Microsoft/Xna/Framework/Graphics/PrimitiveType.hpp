#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// How vertices are joined.
enum class PrimitiveType { TriangleList, TriangleStrip, LineList, LineStrip };
}  // namespace Microsoft::Xna::Framework::Graphics
