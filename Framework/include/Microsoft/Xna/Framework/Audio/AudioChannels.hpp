#pragma once

namespace Microsoft::Xna::Framework::Audio {
/// How many samples make one frame of a sound.
enum class AudioChannels {
    Mono = 1,    ///< One, heard from both speakers.
    Stereo = 2,  ///< Two: left, then right.
};
}  // namespace Microsoft::Xna::Framework::Audio
