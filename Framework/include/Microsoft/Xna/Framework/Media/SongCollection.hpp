#pragma once
#include <initializer_list>
#include <utility>
#include <vector>

#include "Microsoft/Xna/Framework/Media/Song.hpp"
#include "System/IDisposable.hpp"

namespace Microsoft::Xna::Framework::Media {
/// A playlist for MediaPlayer::Play.
class SongCollection final : public System::IDisposable {
public:
    ///@{
    /// From the game's own songs, since there is no media library to get one from.
    SongCollection(std::initializer_list<Song> songs) : songs_(songs) {}
    explicit SongCollection(std::vector<Song> songs = {}) : songs_(std::move(songs)) {}
    ///@}

    /// Throws ArgumentOutOfRangeException if there is no such song.
    const Song& operator[](int index) const;
    ///@{
    /// The songs, in order.
    [[nodiscard]] int getCountProperty() const { return static_cast<int>(songs_.size()); }
    [[nodiscard]] auto begin() const { return songs_.begin(); }
    [[nodiscard]] auto end() const { return songs_.end(); }
    ///@}

    /// Empties the collection. The songs stay usable.
    void Dispose() override;
    /// Whether Dispose has been called.
    [[nodiscard]] bool getIsDisposedProperty() const { return disposed_; }

private:
    std::vector<Song> songs_;
    bool disposed_ = false;
};
}  // namespace Microsoft::Xna::Framework::Media
