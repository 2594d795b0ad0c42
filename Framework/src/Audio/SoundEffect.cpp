#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"

#include <climits>
#include <cmath>

#include "Audio/AudioAccess.hpp"
#include "Audio/AudioChecks.hpp"
#include "Audio/Mixer.hpp"
#include "Audio/SoundInstance.hpp"
#include "Formats/FormatError.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Files.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/StreamHelpers.hpp"

Vantage::Xna::Audio::SoundEffect Vantage::Detail::AudioAccess::MakeSoundEffect(const Formats::Sound& sound) {
    Xna::Audio::SoundEffect effect;
    effect.clip_ = std::make_shared<Clip>(sound);
    return effect;
}

namespace Microsoft::Xna::Framework::Audio {
using Vantage::Join;
using Vantage::Detail::Mixer;
using Vantage::Detail::RequireAudioValue;
using Vantage::Detail::SoundSettings;

SoundEffect::SoundEffect(const std::vector<std::uint8_t>& buffer, int sampleRate, AudioChannels channels)
    : SoundEffect(buffer, 0, Vantage::OneTransfer(buffer.size()), sampleRate, channels, 0, 0) {}

SoundEffect::SoundEffect(const std::vector<std::uint8_t>& buffer, int offset, int count, int sampleRate,
                         AudioChannels channels, int loopStart, int loopLength) {
    const int frameSize = Vantage::Detail::RequireSampleFormat("SoundEffect", sampleRate, channels);
    Vantage::Formats::Sound sound;
    Vantage::Detail::ReadSamples("SoundEffect", buffer, offset, count, frameSize, sound.Samples);
    const int frames = count / frameSize;
    if (loopStart < 0 || loopStart >= frames || loopLength < 0 || loopLength > frames - loopStart) {
        throw System::ArgumentException(Join("SoundEffect: a loop of ", loopLength, " from ", loopStart,
                                             " is not inside the sound's ", frames,
                                             " frames. Count frames, not bytes."));
    }
    sound.Info = {sampleRate, frameSize / 2, frames, {loopStart, loopLength > 0 ? loopStart + loopLength : frames}, 0};
    *this = Vantage::Detail::AudioAccess::MakeSoundEffect(sound);
}

SoundEffect SoundEffect::FromStream(System::IO::Stream& stream) {
    try {
        return Vantage::Detail::AudioAccess::MakeSoundEffect(Vantage::Formats::DecodeSound(Vantage::ReadRest(stream)));
    } catch (const Vantage::Formats::FormatError& error) {
        throw System::InvalidOperationException(Join("SoundEffect::FromStream: ", error.what(), "."));
    }
}

Vantage::Detail::Clip& SoundEffect::Live(const char* call) const {
    if (!getIsDisposedProperty()) return *clip_;
    throw System::ObjectDisposedException(
        Join("SoundEffect::", call, ": the sound is ", clip_ ? "disposed" : "empty", ". Load one into it first."));
}

bool SoundEffect::Play(float volume, float pitch, float pan) const {
    RequireAudioValue("SoundEffect::Play (volume)", volume);
    RequireAudioValue("SoundEffect::Play (pitch)", pitch);
    RequireAudioValue("SoundEffect::Play (pan)", pan, -1, 1);
    const auto lock = Mixer::StartAndLock();
    const int channels = Live("Play").Info.Channels;
    return Mixer::Get().PlayOnce(clip_, Vantage::Detail::Panned(channels, pan).With(volume, pitch));
}

SoundEffectInstance SoundEffect::CreateInstance() const {
    Live("CreateInstance");
    return SoundEffectInstance(std::make_unique<Vantage::Detail::SoundInstance>(clip_));
}

System::TimeSpan SoundEffect::getDurationProperty() const {
    const Vantage::Formats::SoundInfo& info = Live("getDurationProperty").Info;
    return Vantage::Detail::FramesToTime(info.Frames, info.Rate);
}

const std::string& SoundEffect::getNameProperty() const { return Live("getNameProperty").Name; }
void SoundEffect::setNameProperty(const std::string& value) { Live("setNameProperty").Name = value; }

void SoundEffect::Dispose() {
    if (clip_) clip_->Dispose();
}

bool SoundEffect::getIsDisposedProperty() const { return !clip_ || clip_->IsDisposed(); }

static SoundSettings CurrentSoundSettings() {
    const auto lock = Mixer::Lock();
    return Mixer::Get().Settings;
}

static void ChangeSoundSetting(float SoundSettings::*setting, float value) {
    const auto lock = Mixer::Lock();
    Mixer::Get().Settings.*setting = value;
    for (Vantage::Detail::Voice* voice : Mixer::Get().getVoices()) voice->ApplyRouting();
}

float SoundEffect::getMasterVolumeProperty() { return CurrentSoundSettings().MasterVolume; }
float SoundEffect::getDistanceScaleProperty() { return CurrentSoundSettings().DistanceScale; }
float SoundEffect::getDopplerScaleProperty() { return CurrentSoundSettings().DopplerScale; }
float SoundEffect::getSpeedOfSoundProperty() { return CurrentSoundSettings().SpeedOfSound; }

void SoundEffect::setMasterVolumeProperty(float value) {
    ChangeSoundSetting(&SoundSettings::MasterVolume, RequireAudioValue("SoundEffect::setMasterVolumeProperty", value));
}

void SoundEffect::setDistanceScaleProperty(float value) {
    ChangeSoundSetting(&SoundSettings::DistanceScale,
                       RequireAudioValue("SoundEffect::setDistanceScaleProperty", value, FLT_MIN));
}

void SoundEffect::setDopplerScaleProperty(float value) {
    ChangeSoundSetting(&SoundSettings::DopplerScale,
                       RequireAudioValue("SoundEffect::setDopplerScaleProperty", value, 0));
}

void SoundEffect::setSpeedOfSoundProperty(float value) {
    ChangeSoundSetting(&SoundSettings::SpeedOfSound,
                       RequireAudioValue("SoundEffect::setSpeedOfSoundProperty", value, FLT_MIN));
}

System::TimeSpan SoundEffect::GetSampleDuration(int sizeInBytes, int sampleRate, AudioChannels channels) {
    const char* call = "SoundEffect::GetSampleDuration";
    const int frameSize = Vantage::Detail::RequireSampleFormat(call, sampleRate, channels);
    RequireAudioValue(call, static_cast<float>(sizeInBytes), 0);
    return Vantage::Detail::FramesToTime(sizeInBytes / frameSize, sampleRate);
}

int SoundEffect::GetSampleSizeInBytes(System::TimeSpan duration, int sampleRate, AudioChannels channels) {
    const char* call = "SoundEffect::GetSampleSizeInBytes";
    const int frameSize = Vantage::Detail::RequireSampleFormat(call, sampleRate, channels);
    const double seconds = duration.getTotalSecondsProperty(), bytes = std::round(seconds * sampleRate) * frameSize;
    if (seconds < 0 || bytes > INT_MAX) {
        throw System::ArgumentOutOfRangeException(
            Join(call, ": ", seconds, " seconds is out of range. It must be zero or more, and need under 2 GiB."));
    }
    return static_cast<int>(bytes);
}
}  // namespace Microsoft::Xna::Framework::Audio
