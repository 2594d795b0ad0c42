#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// How many refreshes of the display a frame waits for. Default is One.
enum class PresentInterval { Default, One, Two, Immediate };
}  // namespace Microsoft::Xna::Framework::Graphics
