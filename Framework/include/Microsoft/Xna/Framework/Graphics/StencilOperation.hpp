#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What happens to a stencil value. Increment and Decrement wrap round.
enum class StencilOperation {
    Keep,
    Zero,
    Replace,
    Increment,
    Decrement,
    IncrementSaturation,
    DecrementSaturation,
    Invert
};
}  // namespace Microsoft::Xna::Framework::Graphics
