#include "Microsoft/Xna/Framework/Media/MediaPlayer.hpp"

#include <algorithm>
#include <utility>

#include "Audio/AudioChecks.hpp"
#include "Audio/Jukebox.hpp"
#include "Audio/Mixer.hpp"
#include "Platform/Upkeep.hpp"
#include "System/ArgumentNullException.hpp"

namespace Microsoft::Xna::Framework::Media {
using Vantage::Detail::Jukebox;
using Vantage::Detail::Mixer;
using Vantage::Detail::RequireSongIndex;

constinit System::EventHandler<System::EventArgs> MediaPlayer::ActiveSongChanged;
constinit System::EventHandler<System::EventArgs> MediaPlayer::MediaStateChanged;

namespace {
/// The jukebox, locked for as long as this lives.
struct LockedJukebox {
    Mixer::Guard Lock = Mixer::Lock();
    Jukebox* operator->() const { return &Jukebox::Get(); }
};

void RaiseMediaEvents(System::TimeSpan) {
    const bool song = std::exchange(LockedJukebox()->SongChanged, false);
    const bool state = std::exchange(LockedJukebox()->StateChanged, false);
    if (song) MediaPlayer::ActiveSongChanged.Raise(nullptr, System::EventArgs::Empty);
    if (state) MediaPlayer::MediaStateChanged.Raise(nullptr, System::EventArgs::Empty);
}

void ResetMediaPlayer() {
    MediaPlayer::ActiveSongChanged = MediaPlayer::MediaStateChanged = {};  // Their handlers point into the game.
    const auto lock = Mixer::Lock();
    Jukebox::Get() = {};
}

const Vantage::Platform::Upkeep mediaUpkeep(RaiseMediaEvents, ResetMediaPlayer);
}  // namespace

void MediaPlayer::Play(const Song* song) {
    if (!song) throw System::ArgumentNullException("MediaPlayer::Play: the song is null.");
    Play(SongCollection{*song});
}

void MediaPlayer::Play(const SongCollection& songs, int index) {
    const std::size_t first =
        RequireSongIndex("MediaPlayer::Play", index, static_cast<std::size_t>(songs.getCountProperty()));
    const LockedJukebox jukebox{Mixer::StartAndLock()};
    jukebox->Play({songs.begin(), songs.end()}, first);
}

void MediaPlayer::Pause() { LockedJukebox()->Pause(); }
void MediaPlayer::Resume() { LockedJukebox()->Resume(); }
void MediaPlayer::Stop() { LockedJukebox()->Stop(); }
void MediaPlayer::MoveNext() { LockedJukebox()->Move(1); }
void MediaPlayer::MovePrevious() { LockedJukebox()->Move(-1); }

MediaState MediaPlayer::getStateProperty() { return LockedJukebox()->getState(); }
float MediaPlayer::getVolumeProperty() { return LockedJukebox()->Volume; }
bool MediaPlayer::getIsMutedProperty() { return LockedJukebox()->Muted; }
bool MediaPlayer::getIsRepeatingProperty() { return LockedJukebox()->Repeating; }
bool MediaPlayer::getIsShuffledProperty() { return LockedJukebox()->Shuffled; }
bool MediaPlayer::getIsVisualizationEnabledProperty() { return LockedJukebox()->Visualizing; }
void MediaPlayer::setIsRepeatingProperty(bool value) { LockedJukebox()->Repeating = value; }
void MediaPlayer::setIsVisualizationEnabledProperty(bool value) { LockedJukebox()->Visualizing = value; }

void MediaPlayer::setVolumeProperty(float value) {
    const LockedJukebox jukebox;
    jukebox->Volume =
        std::clamp(Vantage::Detail::RequireAudioValue("MediaPlayer::setVolumeProperty", value), 0.0F, 1.0F);
    jukebox->ApplyVolume();
}

void MediaPlayer::setIsMutedProperty(bool value) {
    const LockedJukebox jukebox;
    jukebox->Muted = value;
    jukebox->ApplyVolume();
}

void MediaPlayer::setIsShuffledProperty(bool value) {
    const LockedJukebox jukebox;
    if (std::exchange(jukebox->Shuffled, value) != value) jukebox->Reorder();
}

System::TimeSpan MediaPlayer::getPlayPositionProperty() {
    const LockedJukebox jukebox;
    return jukebox->getStream() ? jukebox->getStream()->getPosition() : System::TimeSpan::Zero;
}

void MediaPlayer::GetVisualizationData(VisualizationData& data) {
    const LockedJukebox jukebox;
    if (!jukebox->Visualizing) return;
    for (std::vector<float>* values : {&data.samples_, &data.frequencies_})
        values->assign(Vantage::Detail::SongStream::Bands, 0);
    if (jukebox->getState() == MediaState::Playing) jukebox->getStream()->Analyse(data.samples_, data.frequencies_);
}

MediaQueue& MediaPlayer::getQueueProperty() {
    static MediaQueue queue;
    return queue;
}

int MediaQueue::getCountProperty() const { return static_cast<int>(LockedJukebox()->getQueue().size()); }
int MediaQueue::getActiveSongIndexProperty() const { return LockedJukebox()->getActiveIndex(); }

Song* MediaQueue::getActiveSongProperty() const {
    const int index = getActiveSongIndexProperty();
    return index < 0 ? nullptr : &(*this)[index];
}

void MediaQueue::setActiveSongIndexProperty(int value) {
    const LockedJukebox jukebox;
    jukebox->Play(RequireSongIndex("MediaQueue::setActiveSongIndexProperty", value, jukebox->getQueue().size()));
}

Song& MediaQueue::operator[](int index) const {
    const LockedJukebox jukebox;
    return jukebox->getQueue()[RequireSongIndex("MediaQueue", index, jukebox->getQueue().size())];
}
}  // namespace Microsoft::Xna::Framework::Media
