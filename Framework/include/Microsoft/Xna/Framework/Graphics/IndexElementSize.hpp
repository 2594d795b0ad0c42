#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The width of one index.
enum class IndexElementSize { SixteenBits, ThirtyTwoBits };
}  // namespace Microsoft::Xna::Framework::Graphics
