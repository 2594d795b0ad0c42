#include "Microsoft/Xna/Framework/Audio/DynamicSoundEffectInstance.hpp"

#include "Audio/AudioChecks.hpp"
#include "Audio/Mixer.hpp"
#include "Audio/SoundInstance.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Platform/Upkeep.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/StreamHelpers.hpp"

struct Vantage::Detail::SoundFeed {
    std::optional<Platform::Upkeep> Asking;
    std::vector<std::int16_t> Samples;
};

namespace Microsoft::Xna::Framework::Audio {
using Vantage::Detail::Mixer;

DynamicSoundEffectInstance::DynamicSoundEffectInstance(int sampleRate, AudioChannels channels)
    : sampleRate_(sampleRate), channels_(channels), feed_(std::make_shared<Vantage::Detail::SoundFeed>()) {
    Vantage::Detail::RequireSampleFormat("DynamicSoundEffectInstance", sampleRate, channels);
    Mixer::StartAndLock().unlock();
    instance_ = std::make_unique<Vantage::Detail::SoundInstance>(sampleRate, static_cast<int>(channels));
    feed_->Asking.emplace([this](System::TimeSpan) { AskForBuffers(); });
}

DynamicSoundEffectInstance::~DynamicSoundEffectInstance() = default;

void DynamicSoundEffectInstance::AskForBuffers() {
    constexpr int Wanted = 3;
    const std::weak_ptr<void> alive = feed_;  // A handler may destroy this instance.
    const auto playing = [&] { return !alive.expired() && getStateProperty() == SoundState::Playing; };
    for (int asked = playing() ? getPendingBufferCountProperty() : Wanted; asked < Wanted; ++asked) {
        BufferNeeded.Raise(this, System::EventArgs::Empty);
        if (!playing() || getPendingBufferCountProperty() >= Wanted) return;
    }
}

void DynamicSoundEffectInstance::SubmitBuffer(const std::vector<std::uint8_t>& buffer) {
    SubmitBuffer(buffer, 0, Vantage::OneTransfer(buffer.size()));
}

void DynamicSoundEffectInstance::SubmitBuffer(const std::vector<std::uint8_t>& buffer, int offset, int count) {
    constexpr int MaxPending = 64;
    const char* call = "DynamicSoundEffectInstance::SubmitBuffer";
    const auto lock = Mixer::Lock();
    Vantage::Detail::Voice& voice = Live("SubmitBuffer").Output;
    Vantage::Detail::ReadSamples(call, buffer, offset, count, 2 * static_cast<int>(channels_), feed_->Samples);
    if (voice.getQueuedBlocks() == MaxPending) {
        throw System::InvalidOperationException(
            Vantage::Join(call, ": ", MaxPending, " buffers are pending. Submit more when BufferNeeded is raised."));
    }
    voice.Enqueue(feed_->Samples);
}

int DynamicSoundEffectInstance::getPendingBufferCountProperty() const {
    const auto lock = Mixer::Lock();
    return Live("getPendingBufferCountProperty").Output.getQueuedBlocks();
}

void DynamicSoundEffectInstance::Play() {
    const bool starting = getStateProperty() == SoundState::Stopped;
    SoundEffectInstance::Play();
    if (starting) AskForBuffers();
}

void DynamicSoundEffectInstance::setIsLoopedProperty(bool value) {
    if (!value) return;
    throw System::InvalidOperationException(
        "DynamicSoundEffectInstance::setIsLoopedProperty(true): it cannot loop. Submit the samples again instead.");
}

System::TimeSpan DynamicSoundEffectInstance::GetSampleDuration(int sizeInBytes) const {
    return SoundEffect::GetSampleDuration(sizeInBytes, sampleRate_, channels_);
}

int DynamicSoundEffectInstance::GetSampleSizeInBytes(System::TimeSpan duration) const {
    return SoundEffect::GetSampleSizeInBytes(duration, sampleRate_, channels_);
}
}  // namespace Microsoft::Xna::Framework::Audio
