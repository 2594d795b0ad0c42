#include "Audio/Jukebox.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <utility>

#include "Audio/Mixer.hpp"
#include "Formats/FormatError.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/Random.hpp"

namespace Vantage::Detail {
static std::unique_ptr<Formats::SoundDecoder> OpenSong(const Xna::Media::Song& song) {
    const SongFile& file = AudioAccess::FileOf(song, "MediaPlayer::Play");
    try {
        return file.Open();
    } catch (const Formats::FormatError& error) {
        throw System::InvalidOperationException(Join("MediaPlayer::Play: \"", file.Path, "\": ", error.what(), "."));
    }
}

Jukebox& Jukebox::Get() {
    static Jukebox& jukebox = *new Jukebox;
    return jukebox;
}

void Jukebox::Play(std::vector<Xna::Media::Song> songs, std::size_t index) {
    auto decoder = OpenSong(songs[index]);
    queue_ = std::move(songs);
    order_.assign(1, index);
    place_ = 0;
    Reorder();
    Start(std::move(decoder), false);
}

void Jukebox::Play(std::size_t index, bool joined) {
    auto decoder = OpenSong(queue_[index]);
    place_ = static_cast<std::size_t>(std::find(order_.begin(), order_.end(), index) - order_.begin());
    Start(std::move(decoder), joined);
}

void Jukebox::Move(int steps) {
    if (!queue_.empty()) Play(order_[(place_ + order_.size() + static_cast<std::size_t>(steps)) % order_.size()]);
}

void Jukebox::Reorder() {
    if (queue_.empty()) return;
    place_ = order_[place_];
    order_.resize(queue_.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    if (!Shuffled) return;
    std::swap(order_[0], order_[std::exchange(place_, 0)]);  // The active song leads, so that all the others follow it.
    System::Random random;
    for (std::size_t i = order_.size() - 1; i > 1; --i) {
        std::swap(order_[i], order_[1 + static_cast<std::size_t>(random.Next(static_cast<int>(i)))]);
    }
}

void Jukebox::Start(std::unique_ptr<Formats::SoundDecoder> decoder, bool joined) {
    if (joined && stream_->CanContinueWith(decoder->getInfo())) {
        stream_->ContinueWith(std::move(decoder));
    } else {
        stream_ = std::make_unique<SongStream>(std::move(decoder));
    }
    ++AudioAccess::FileOf(queue_[order_[place_]], "MediaPlayer::Play").PlayCount;
    SongChanged = true;
    ApplyVolume();
    stream_->getVoice().Play();
    Enter(MediaState::Playing);
    if (!Mixer::Get().BeforeBlock) Mixer::Get().BeforeBlock = [] { Get().Feed(); };
}

void Jukebox::Enter(MediaState state) { StateChanged |= std::exchange(state_, state) != state; }

void Jukebox::Pause() {
    if (!stream_) return;
    stream_->getVoice().Pause();
    Enter(MediaState::Paused);
}

void Jukebox::Resume() {
    if (!stream_) return;
    stream_->getVoice().Play();
    Enter(MediaState::Playing);
}

void Jukebox::Stop() {
    stream_.reset();
    Enter(MediaState::Stopped);
}

void Jukebox::ApplyVolume() {
    if (!stream_) return;
    Voice& voice = stream_->getVoice();
    voice.setRouting(Panned(voice.getChannels(), 0).With(Muted ? 0 : Volume, 0));
}

void Jukebox::Feed() {
    const auto feed = [this] { return stream_->Feed(Repeating && queue_.size() == 1); };
    if (state_ != MediaState::Playing) return;
    const bool sounding = !queue_[order_[place_]].getIsDisposedProperty() && feed();
    if (sounding && !(stream_->IsRunningOut() && CanJoinNextSong())) return;
    FinishSong(sounding);
    if (stream_) feed();
}

std::size_t Jukebox::CountSongsAhead() const { return Repeating ? order_.size() : order_.size() - place_ - 1; }

bool Jukebox::CanJoinNextSong() const {
    const SongFile* next = AudioAccess::FindFile(queue_[order_[(place_ + 1) % order_.size()]]);
    return CountSongsAhead() > 0 && next && stream_->CanContinueWith(next->Info);
}

void Jukebox::FinishSong(bool joined) {
    for (std::size_t ahead = 1; ahead <= CountSongsAhead(); ++ahead) {
        const std::size_t index = order_[(place_ + ahead) % order_.size()];
        try {
            if (!queue_[index].getIsDisposedProperty()) return Play(index, joined);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "Skipping a song. %s\n", error.what());  // There is no caller to throw to.
        }
    }
    Stop();
}
}  // namespace Vantage::Detail
