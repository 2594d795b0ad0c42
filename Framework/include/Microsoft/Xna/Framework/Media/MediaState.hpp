#pragma once

namespace Microsoft::Xna::Framework::Media {
/// What the MediaPlayer is doing.
enum class MediaState {
    Stopped = 0,  ///< Not started, stopped, or past the last song.
    Playing = 1,  ///< Playing a song.
    Paused = 2,   ///< Silent, and holding its place.
};
}  // namespace Microsoft::Xna::Framework::Media
