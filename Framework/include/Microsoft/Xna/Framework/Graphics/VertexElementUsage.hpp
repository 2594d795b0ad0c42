#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What one part of a vertex means. A vertex shader asks for it by this name.
enum class VertexElementUsage {
    Position,
    Color,
    TextureCoordinate,
    Normal,
    Binormal,
    Tangent,
    BlendIndices,
    BlendWeight,
    Depth,
    Fog,
    PointSize,
    Sample,
    TessellateFactor
};
}  // namespace Microsoft::Xna::Framework::Graphics
