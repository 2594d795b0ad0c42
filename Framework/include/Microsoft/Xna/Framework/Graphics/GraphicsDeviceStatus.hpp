#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The state of a device. OpenGL never loses one, so it is always Normal.
enum class GraphicsDeviceStatus { Normal, Lost, NotReset };
}  // namespace Microsoft::Xna::Framework::Graphics
