#include "Microsoft/Xna/Framework/Audio/SoundEffectInstance.hpp"

#include <algorithm>

#include "Audio/AudioChecks.hpp"
#include "Audio/Mixer.hpp"
#include "Audio/SoundInstance.hpp"
#include "Microsoft/Xna/Framework/Audio/InstancePlayLimitException.hpp"
#include "System/ArgumentException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Text.hpp"

namespace Microsoft::Xna::Framework::Audio {
using Vantage::Join;
using Vantage::Detail::Mixer;
using Vantage::Detail::RequireAudioValue;
using Vantage::Detail::SoundInstance;

SoundEffectInstance::SoundEffectInstance() = default;
SoundEffectInstance::SoundEffectInstance(std::unique_ptr<SoundInstance> instance) : instance_(std::move(instance)) {}
SoundEffectInstance::SoundEffectInstance(SoundEffectInstance&&) noexcept = default;
SoundEffectInstance& SoundEffectInstance::operator=(SoundEffectInstance&&) noexcept = default;
SoundEffectInstance::~SoundEffectInstance() = default;

SoundInstance& SoundEffectInstance::Live(const char* call) const {
    if (!getIsDisposedProperty()) return *instance_;
    throw System::ObjectDisposedException(
        Join("SoundEffectInstance::", call,
             ": the instance is empty or disposed. Get one from SoundEffect::CreateInstance."));
}

void SoundEffectInstance::Play() {
    const auto lock = Mixer::StartAndLock();
    SoundInstance& sound = Live("Play");
    sound.Route();
    if (!sound.Output.Play(sound.Samples, sound.Looped)) {
        throw InstancePlayLimitException(Join("SoundEffectInstance::Play: ", Mixer::MaxSounds,
                                              " sounds are already playing or paused. Stop some of them first."));
    }
    sound.HasPlayed = true;
}

void SoundEffectInstance::Pause() {
    const auto lock = Mixer::Lock();
    if (instance_) instance_->Output.Pause();
}

void SoundEffectInstance::Stop(bool immediate) {
    const auto lock = Mixer::Lock();
    if (!instance_) return;
    if (immediate) return instance_->Output.Stop();
    if (!instance_->Samples) {
        throw System::InvalidOperationException(
            "DynamicSoundEffectInstance::Stop(false): it has no end to play to. Stop submitting buffers instead.");
    }
    instance_->Output.LeaveLoop();
}

SoundState SoundEffectInstance::getStateProperty() const {
    const auto lock = Mixer::Lock();
    return instance_ ? instance_->Output.getState() : SoundState::Stopped;
}

template <class Value>
static void ChangeSound(SoundInstance& sound, Value SoundInstance::*property, std::type_identity_t<Value> value) {
    const auto lock = Mixer::Lock();
    sound.*property = value;
    sound.Route();
}

float SoundEffectInstance::getVolumeProperty() const { return Live("getVolumeProperty").Volume; }
float SoundEffectInstance::getPitchProperty() const { return Live("getPitchProperty").Pitch; }
float SoundEffectInstance::getPanProperty() const { return Live("getPanProperty").Pan; }
bool SoundEffectInstance::getIsLoopedProperty() const { return Live("getIsLoopedProperty").Looped; }

void SoundEffectInstance::setVolumeProperty(float value) {
    RequireAudioValue("SoundEffectInstance::setVolumeProperty", value);
    ChangeSound(Live("setVolumeProperty"), &SoundInstance::Volume, value);
}

void SoundEffectInstance::setPitchProperty(float value) {
    RequireAudioValue("SoundEffectInstance::setPitchProperty", value);
    ChangeSound(Live("setPitchProperty"), &SoundInstance::Pitch, std::clamp(value, -1.0F, 1.0F));
}

void SoundEffectInstance::setPanProperty(float value) {
    RequireAudioValue("SoundEffectInstance::setPanProperty", value, -1, 1);
    ChangeSound(Live("setPanProperty"), &SoundInstance::Pan, value);
}

void SoundEffectInstance::setIsLoopedProperty(bool value) {
    SoundInstance& sound = Live("setIsLoopedProperty");
    if (sound.HasPlayed) {
        throw System::InvalidOperationException(
            "SoundEffectInstance::setIsLoopedProperty: the instance has been played. Set it before the first Play.");
    }
    sound.Looped = value;
}

void SoundEffectInstance::Apply3D(const AudioListener& listener, const AudioEmitter& emitter) {
    const auto lock = Mixer::Lock();
    SoundInstance& sound = Live("Apply3D");
    sound.Placement = Vantage::Detail::Placed(sound.Channels, listener, emitter, Mixer::Get().Settings);
    sound.Route();
}

void SoundEffectInstance::Apply3D(const std::vector<AudioListener>& listeners, const AudioEmitter& emitter) {
    if (listeners.empty()) throw System::ArgumentException("SoundEffectInstance::Apply3D: there are no listeners.");
    const auto distance = [&](const AudioListener& listener) {
        return Vector3::DistanceSquared(listener.getPositionProperty(), emitter.getPositionProperty());
    };
    Apply3D(*std::min_element(listeners.begin(), listeners.end(),
                              [&](const auto& a, const auto& b) { return distance(a) < distance(b); }),
            emitter);
}

void SoundEffectInstance::Dispose(bool) {
    const auto lock = Mixer::Lock();
    instance_.reset();
}

bool SoundEffectInstance::getIsDisposedProperty() const {
    return !instance_ || (instance_->Samples && instance_->Samples->IsDisposed());
}
}  // namespace Microsoft::Xna::Framework::Audio
