#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// Whether a vertex or index buffer can be read back.
enum class BufferUsage { None, WriteOnly };
}  // namespace Microsoft::Xna::Framework::Graphics
