#pragma once
#include <cstddef>
#include <memory>
#include <vector>

#include "Audio/SongStream.hpp"
#include "Microsoft/Xna/Framework/Media/MediaState.hpp"

namespace Vantage::Detail {
using Xna::Media::MediaState;

/// The MediaPlayer's state. The mixer drives it, so one song follows another however the game loop fares.
/// Needs the mixer's lock.
class Jukebox {
public:
    /// Never destroyed, as the mixer is not.
    static Jukebox& Get();

    /// These throw, changing nothing, if the song cannot be played.
    void Play(std::vector<Xna::Media::Song> songs, std::size_t index);
    /// If `joined`, it follows on from the end of the playing song where their formats allow.
    void Play(std::size_t index, bool joined = false);
    void Move(int steps);
    void Pause();
    void Resume();
    void Stop();
    /// After a change to Volume or Muted.
    void ApplyVolume();
    /// After a change to Shuffled.
    void Reorder();

    [[nodiscard]] MediaState getState() const { return state_; }
    [[nodiscard]] std::vector<Xna::Media::Song>& getQueue() { return queue_; }
    [[nodiscard]] int getActiveIndex() const { return queue_.empty() ? -1 : static_cast<int>(order_[place_]); }
    /// Null when stopped.
    [[nodiscard]] const SongStream* getStream() const { return stream_.get(); }

    float Volume = 1;
    bool Muted = false, Repeating = false, Shuffled = false, Visualizing = false;
    /// Events that have yet to be raised.
    bool SongChanged = false, StateChanged = false;

private:
    void Start(std::unique_ptr<Formats::SoundDecoder> decoder, bool joined);
    void Enter(MediaState state);
    void Feed();
    [[nodiscard]] std::size_t CountSongsAhead() const;
    [[nodiscard]] bool CanJoinNextSong() const;
    void FinishSong(bool joined);

    std::vector<Xna::Media::Song> queue_;
    std::vector<std::size_t> order_;  // Indices into the queue, as they will be played.
    std::size_t place_ = 0;           // Of the active song, in order_.
    MediaState state_ = MediaState::Stopped;
    std::unique_ptr<SongStream> stream_;
};
}  // namespace Vantage::Detail
