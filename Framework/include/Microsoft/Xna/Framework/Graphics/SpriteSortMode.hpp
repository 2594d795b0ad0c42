#pragma once

namespace Microsoft::Xna::Framework::Graphics {
/// The order in which a batch draws. Depth 0 is the front and 1 the back; ties keep the order of the calls.
enum class SpriteSortMode { Deferred, Immediate, Texture, BackToFront, FrontToBack };
}  // namespace Microsoft::Xna::Framework::Graphics
