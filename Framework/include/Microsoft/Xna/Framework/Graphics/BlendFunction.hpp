#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// How the weighted source and destination are combined. Subtract takes the destination from the source.
enum class BlendFunction { Add, Subtract, ReverseSubtract, Max, Min };
}  // namespace Microsoft::Xna::Framework::Graphics
