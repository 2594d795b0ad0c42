#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// What a write to a dynamic buffer promises: Discard gives up the old contents, and NoOverwrite
/// touches nothing that is still being drawn.
enum class SetDataOptions { None, Discard, NoOverwrite };
}  // namespace Microsoft::Xna::Framework::Graphics
