#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The layout of one part of a vertex.
enum class VertexElementFormat {
    Single,
    Vector2,
    Vector3,
    Vector4,
    Color,
    Byte4,
    Short2,
    Short4,
    NormalizedShort2,
    NormalizedShort4,
    HalfVector2,
    HalfVector4
};
}  // namespace Microsoft::Xna::Framework::Graphics
