#pragma once
#include "Microsoft/Xna/Framework/Media/MediaQueue.hpp"
#include "Microsoft/Xna/Framework/Media/MediaState.hpp"
#include "Microsoft/Xna/Framework/Media/Song.hpp"
#include "Microsoft/Xna/Framework/Media/SongCollection.hpp"
#include "Microsoft/Xna/Framework/Media/VisualizationData.hpp"
#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/TimeSpan.hpp"

namespace Microsoft::Xna::Framework::Media {
/// Plays one song at a time, whether or not the game loop is keeping up.
/// When the Game is destroyed it stops, and its queue, settings and event handlers are reset.
class MediaPlayer {
public:
    MediaPlayer() = delete;

    ///@{
    /// Raised before the Update that follows the change, with no sender.
    static System::EventHandler<System::EventArgs> ActiveSongChanged;
    static System::EventHandler<System::EventArgs> MediaStateChanged;
    ///@}

    ///@{
    /// Replaces the queue with copies of the songs, and starts the first or the one at `index`.
    /// Throws, and changes nothing, if that song is null, disposed or no longer readable.
    static void Play(const Song* song);
    static void Play(const Song& song) { Play(&song); }
    static void Play(const SongCollection& songs, int index = 0);
    ///@}
    /// Holds a playing song where it is.
    static void Pause();
    /// Continues a paused song.
    static void Resume();
    /// Stops and rewinds. The queue is kept.
    static void Stop();
    ///@{
    /// Plays a neighbouring song, wrapping round the ends of the queue.
    static void MoveNext();
    static void MovePrevious();
    ///@}

    /// Stopped also once the last song has ended.
    [[nodiscard]] static MediaState getStateProperty();
    /// How far into the active song the music is. Zero when stopped.
    [[nodiscard]] static System::TimeSpan getPlayPositionProperty();
    /// The songs last given to Play.
    [[nodiscard]] static MediaQueue& getQueueProperty();
    /// Always true on a desktop, where the user's own music never takes the player over.
    [[nodiscard]] static bool getGameHasControlProperty() { return true; }

    ///@{
    /// Multiplies the samples. Clamped to 0 to 1; NaN and infinity throw ArgumentOutOfRangeException.
    [[nodiscard]] static float getVolumeProperty();
    static void setVolumeProperty(float value);
    ///@}
    ///@{
    /// Silences the music, which plays on and keeps its volume.
    [[nodiscard]] static bool getIsMutedProperty();
    static void setIsMutedProperty(bool value);
    ///@}
    ///@{
    /// Starts the queue again when it ends. A single song repeats with no gap, between its loop points if it has them.
    [[nodiscard]] static bool getIsRepeatingProperty();
    static void setIsRepeatingProperty(bool value);
    ///@}
    ///@{
    /// Plays the rest of the queue in a random order, each song once.
    [[nodiscard]] static bool getIsShuffledProperty();
    static void setIsShuffledProperty(bool value);
    ///@}
    ///@{
    /// Whether GetVisualizationData does anything.
    [[nodiscard]] static bool getIsVisualizationEnabledProperty();
    static void setIsVisualizationEnabledProperty(bool value);
    ///@}
    /// Describes the playing song, before its volume is applied. All zeros when none is playing.
    static void GetVisualizationData(VisualizationData& data);
};
}  // namespace Microsoft::Xna::Framework::Media
