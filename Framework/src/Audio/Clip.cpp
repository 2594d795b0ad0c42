#include "Audio/Clip.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include <new>
#include <utility>

#include "Audio/Mixer.hpp"

namespace Vantage::Detail {
ChannelBuffers::ChannelBuffers(int channels) : channels_(channels) {
    if (channels_ > 0) alGenBuffers(channels_, ids_.data());
}

ChannelBuffers::ChannelBuffers(ChannelBuffers&& other) noexcept { *this = std::move(other); }

ChannelBuffers& ChannelBuffers::operator=(ChannelBuffers&& other) noexcept {
    std::swap(ids_, other.ids_);
    std::swap(channels_, other.channels_);
    std::swap(frames_, other.frames_);
    return *this;
}

ChannelBuffers::~ChannelBuffers() {
    if (channels_ > 0) alDeleteBuffers(channels_, ids_.data());
}

void ChannelBuffers::Fill(std::span<const std::int16_t> interleaved, int rate, std::vector<std::int16_t>& scratch) {
    frames_ = static_cast<int>(interleaved.size()) / channels_;
    if (channels_ == 1) {
        alBufferData(ids_[0], AL_FORMAT_MONO16, interleaved.data(), 2 * frames_, rate);
    } else {
        scratch.resize(interleaved.size() / 2);
        for (std::size_t channel = 0; channel < 2; ++channel) {
            for (std::size_t i = 0; i < scratch.size(); ++i) scratch[i] = interleaved[2 * i + channel];
            alBufferData(ids_[channel], AL_FORMAT_MONO16, scratch.data(), 2 * frames_, rate);
        }
    }
}

Clip::Clip(const Formats::Sound& sound) : Info(sound.Info) {
    Mixer::StartAndLock().unlock();  // Nothing plays these buffers yet, so the music need not wait for the copying.
    ChannelBuffers buffers(Info.Channels);
    std::vector<std::int16_t> scratch;
    buffers.Fill(sound.Samples, Info.Rate, scratch);
    if (alcGetCurrentContext() && alGetError() == AL_OUT_OF_MEMORY) throw std::bad_alloc();
    const std::array<ALint, 2> loop{static_cast<ALint>(Info.Loop.Start), static_cast<ALint>(Info.Loop.End)};
    for (int channel = 0; channel < Info.Channels; ++channel) {
        alBufferiv(buffers[static_cast<std::size_t>(channel)], AL_LOOP_POINTS_SOFT, loop.data());
    }
    buffers_ = std::move(buffers);
}

void Clip::Dispose() {
    const auto lock = Mixer::Lock();
    const std::vector<Voice*>& voices = Mixer::Get().getVoices();
    for (std::size_t i = voices.size(); i-- > 0;) {
        if (voices[i]->IsPlaying(*this)) voices[i]->Stop();
    }
    buffers_ = ChannelBuffers(0);
}

bool Clip::IsDisposed() const {
    const auto lock = Mixer::Lock();
    return buffers_.getFrames() == 0;
}
}  // namespace Vantage::Detail
