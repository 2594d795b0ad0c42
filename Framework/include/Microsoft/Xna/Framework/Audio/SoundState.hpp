#pragma once

namespace Microsoft::Xna::Framework::Audio {
/// What a SoundEffectInstance is doing.
enum class SoundState {
    Playing = 0,  ///< Sounding.
    Paused = 1,   ///< Silent, and holding its place.
    Stopped = 2,  ///< Not started, stopped, or played to its end.
};
}  // namespace Microsoft::Xna::Framework::Audio
