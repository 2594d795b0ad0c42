#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// Which triangles are skipped, by the order of their corners on the screen.
enum class CullMode { None, CullClockwiseFace, CullCounterClockwiseFace };
}  // namespace Microsoft::Xna::Framework::Graphics
