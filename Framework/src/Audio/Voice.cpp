#include "Audio/Voice.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "Audio/Mixer.hpp"

namespace Vantage::Detail {
static constexpr float LoudestSource = 16;  // OpenAL Soft's own ceiling, which two speakers share.

// OpenAL takes no gain for each speaker, but its stereo panner is linear in a source's sideways direction: a source at
// (x, y, 0) on the unit circle gives (1 - x) / 2 to the left and (1 + x) / 2 to the right. So any pair of gains is one
// gain and one point on the arc over the listener's head.
static void SetSpeakerGains(unsigned source, float left, float right) {
    const auto limit = [](float gain) { return gain > 0 ? std::min(gain, LoudestSource / 2) : 0; };
    const float total = limit(left) + limit(right);
    const float x = total > 0 ? (limit(right) - limit(left)) / total : 0;
    alSource3f(source, AL_POSITION, x, std::sqrt(1 - x * x), 0);
    alSourcef(source, AL_GAIN, total);
}

Voice::~Voice() {
    const auto lock = Mixer::Lock();
    Stop();
    spare_.clear();
}

bool Voice::Play(const std::shared_ptr<Clip>& clip, bool looped) {
    if (state_ == SoundState::Stopped) {
        if (clip) channels_ = clip->Info.Channels;
        if (!Mixer::Get().Admit(*this, Sources())) return false;
        clip_ = clip;
        // The resamplers are listed from fastest to finest. None runs when a sound is already at the mixer's rate.
        constexpr int Cubic = 2;
        const int resampler = music_ ? alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1 : Cubic;
        for (std::size_t channel = 0; const unsigned source : Sources()) {
            alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, resampler);
            alSourcef(source, AL_MAX_GAIN, LoudestSource);
            alSourcei(source, AL_LOOPING, looped);
            if (clip) alSourcei(source, AL_BUFFER, static_cast<ALint>(clip->getBuffers()[channel++]));
        }
        for (const ChannelBuffers& buffers : queue_) Attach(buffers);
    }
    state_ = SoundState::Playing;
    ApplyRouting();
    Run();
    return true;
}

// Told to play, a source that is playing would start again, and one with nothing to play would count as finished.
void Voice::Run() {
    if (state_ != SoundState::Playing || (!clip_ && queue_.empty())) return;
    if (Ask(AL_SOURCE_STATE) != AL_PLAYING) alSourcePlayv(channels_, sources_.data());
}

void Voice::Pause() {
    if (state_ != SoundState::Playing) return;
    alSourcePausev(channels_, sources_.data());
    state_ = SoundState::Paused;
}

void Voice::Stop() {
    if (state_ != SoundState::Stopped) {
        alSourceRewindv(channels_, sources_.data());
        for (const unsigned source : Sources()) alSourcei(source, AL_BUFFER, 0);
        Mixer::Get().Release(*this, Sources());
        state_ = SoundState::Stopped;
    }
    std::move(queue_.begin(), queue_.end(), std::back_inserter(spare_));
    queue_.clear();
    clip_.reset();
}

void Voice::LeaveLoop() {
    if (state_ == SoundState::Stopped) return;
    for (const unsigned source : Sources()) alSourcei(source, AL_LOOPING, AL_FALSE);
}

void Voice::setRouting(const Routing& routing) {
    routing_ = routing;
    ApplyRouting();
}

void Voice::ApplyRouting() {
    if (state_ == SoundState::Stopped) return;
    const float master = music_ ? 1 : std::max(Mixer::Get().Settings.MasterVolume, 0.0F);
    for (std::size_t channel = 0; const unsigned source : Sources()) {
        const SpeakerGains gains = routing_.Channels[channel++];
        SetSpeakerGains(source, gains.Left * master, gains.Right * master);
        alSourcef(source, AL_PITCH, routing_.Speed);
    }
}

void Voice::Enqueue(std::span<const std::int16_t> interleaved) {
    if (spare_.empty()) spare_.emplace_back(channels_);
    spare_.back().Fill(interleaved, rate_, scratch_);
    queue_.push_back(std::move(spare_.back()));
    spare_.pop_back();
    if (state_ != SoundState::Stopped) Attach(queue_.back());
    Run();
}

void Voice::Attach(const ChannelBuffers& buffers) {
    for (std::size_t channel = 0; const unsigned source : Sources()) {
        const unsigned buffer = buffers[channel++];
        alSourceQueueBuffers(source, 1, &buffer);
    }
}

int Voice::getQueuedFrames() const {
    int frames = state_ == SoundState::Stopped ? 0 : -Ask(AL_SAMPLE_OFFSET);
    for (const ChannelBuffers& buffers : queue_) frames += buffers.getFrames();
    return frames;
}

void Voice::AfterBlock() {
    const bool ranOut = Ask(AL_SOURCE_STATE) == AL_STOPPED;
    if (clip_) {
        if (ranOut) Stop();
        return;
    }
    for (int finished = Ask(AL_BUFFERS_PROCESSED); finished > 0; --finished) {
        for (unsigned buffer = 0; const unsigned source : Sources()) alSourceUnqueueBuffers(source, 1, &buffer);
        spare_.push_back(std::move(queue_.front()));
        queue_.erase(queue_.begin());
    }
    if (ranOut) alSourceRewindv(channels_, sources_.data());  // A stopped source counts new blocks as finished.
}

int Voice::Ask(int property) const {
    ALint value = 0;
    alGetSourcei(sources_[0], property, &value);
    return value;
}
}  // namespace Vantage::Detail
