#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "Microsoft/Xna/Framework/Audio/AudioChannels.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffectInstance.hpp"
#include "System/IO/Stream.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
class Clip;
struct AudioAccess;
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Audio {
/// A sound held whole in memory. Copies share it. Using an empty or disposed one throws ObjectDisposedException.
class SoundEffect final : public System::IDisposable {
public:
    /// An empty handle, to be assigned later.
    SoundEffect() = default;
    /// From signed 16-bit little-endian samples, at 1,000 to 192,000 frames a second.
    /// Throws ArgumentException unless the buffer holds a whole number of frames, and at least one.
    SoundEffect(const std::vector<std::uint8_t>& buffer, int sampleRate, AudioChannels channels);
    /// From `count` bytes at `offset`. The loop is in frames; a length of 0 loops from its start to the end.
    SoundEffect(const std::vector<std::uint8_t>& buffer, int offset, int count, int sampleRate, AudioChannels channels,
                int loopStart, int loopLength);
    /// Decodes the rest of the stream as WAV, Ogg, FLAC or MP3. Throws InvalidOperationException if it is not.
    [[nodiscard]] static SoundEffect FromStream(System::IO::Stream& stream);

    /// Plays once to the end, even if this handle is destroyed. False if 256 sounds are already playing or paused.
    bool Play() const { return Play(1, 0, 0); }
    /// The same, with values as for SoundEffectInstance.
    bool Play(float volume, float pitch, float pan) const;
    /// A stopped instance, which keeps the samples alive.
    [[nodiscard]] SoundEffectInstance CreateInstance() const;

    /// The length of one playing at pitch 0.
    [[nodiscard]] System::TimeSpan getDurationProperty() const;
    ///@{
    /// The asset's name, if it came from a ContentManager.
    [[nodiscard]] const std::string& getNameProperty() const;
    void setNameProperty(const std::string& value);
    ///@}

    /// Stops every playing of this sound, and disposes its instances and all copies of this handle.
    void Dispose() override;
    /// True also for an empty handle.
    [[nodiscard]] bool getIsDisposedProperty() const;
    /// Whether both are handles to the same sound.
    bool operator==(const SoundEffect& other) const { return clip_ == other.clip_; }

    ///@{
    /// Multiplies the volume of every sound effect, playing or not, but not of songs. 1 at first.
    [[nodiscard]] static float getMasterVolumeProperty();
    static void setMasterVolumeProperty(float value);
    ///@}
    ///@{
    /// For Apply3D: the distance within which a sound is at full volume; it halves at twice that. Positive; 1 at first.
    [[nodiscard]] static float getDistanceScaleProperty();
    static void setDistanceScaleProperty(float value);
    ///@}
    ///@{
    /// For Apply3D: multiplies velocities, so 0 turns the Doppler effect off. Not negative; 1 at first.
    [[nodiscard]] static float getDopplerScaleProperty();
    static void setDopplerScaleProperty(float value);
    ///@}
    ///@{
    /// For Apply3D, in world units a second. Positive; 343.5 at first.
    [[nodiscard]] static float getSpeedOfSoundProperty();
    static void setSpeedOfSoundProperty(float value);
    ///@}

    /// How long that many bytes of 16-bit samples play for.
    [[nodiscard]] static System::TimeSpan GetSampleDuration(int sizeInBytes, int sampleRate, AudioChannels channels);
    /// How many bytes of 16-bit samples play for that long, to the nearest whole frame.
    [[nodiscard]] static int GetSampleSizeInBytes(System::TimeSpan duration, int sampleRate, AudioChannels channels);

private:
    friend struct Vantage::Detail::AudioAccess;
    Vantage::Detail::Clip& Live(const char* call) const;

    std::shared_ptr<Vantage::Detail::Clip> clip_;
};
}  // namespace Microsoft::Xna::Framework::Audio
