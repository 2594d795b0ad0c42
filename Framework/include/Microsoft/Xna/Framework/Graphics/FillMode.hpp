#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// Whether triangles are filled or outlined. OpenGL ES has no WireFrame.
enum class FillMode { Solid, WireFrame };
}  // namespace Microsoft::Xna::Framework::Graphics
