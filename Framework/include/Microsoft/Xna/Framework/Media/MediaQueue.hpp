#pragma once
#include "Microsoft/Xna/Framework/Media/Song.hpp"

namespace Microsoft::Xna::Framework::Media {
/// The songs last given to MediaPlayer::Play. Pointers and references to them last until the next Play.
class MediaQueue final {
public:
    /// The song that is playing, or was last. Null when the queue is empty.
    [[nodiscard]] Song* getActiveSongProperty() const;
    ///@{
    /// -1 when the queue is empty. Setting it plays that song, or throws ArgumentOutOfRangeException.
    [[nodiscard]] int getActiveSongIndexProperty() const;
    void setActiveSongIndexProperty(int value);
    ///@}
    /// How many songs there are.
    [[nodiscard]] int getCountProperty() const;
    /// Throws ArgumentOutOfRangeException if there is no such song.
    Song& operator[](int index) const;

private:
    friend class MediaPlayer;
    MediaQueue() = default;
};
}  // namespace Microsoft::Xna::Framework::Media
