#pragma once
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/Audio/AudioEmitter.hpp"
#include "Microsoft/Xna/Framework/Audio/AudioListener.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundState.hpp"
#include "System/IDisposable.hpp"
#include "System/Object.hpp"

namespace Vantage::Detail {
struct SoundInstance;
}

namespace Microsoft::Xna::Framework::Audio {
/// One playing of a SoundEffect that can be paused, looped and changed. Move-only; destroying it stops the sound.
///
/// Once it is disposed, empty or moved from, Pause and Stop do nothing, the state is Stopped, and other calls throw
/// ObjectDisposedException. A value that is NaN or infinite throws ArgumentOutOfRangeException.
class SoundEffectInstance : public System::Object, public System::IDisposable {
public:
    /// An empty instance, to be assigned from SoundEffect::CreateInstance.
    SoundEffectInstance();
    ///@{
    /// The sound plays on in its new owner.
    SoundEffectInstance(SoundEffectInstance&&) noexcept;
    SoundEffectInstance& operator=(SoundEffectInstance&&) noexcept;
    ///@}
    ~SoundEffectInstance() override;

    /// Starts the sound, or resumes it if paused. Throws InstancePlayLimitException if 256 others are sounding.
    virtual void Play();
    /// Holds a playing sound where it is.
    void Pause();
    /// The same as Play.
    void Resume() { Play(); }
    /// Stops and rewinds. If not immediate, a looped sound leaves its loop and plays to its end.
    void Stop(bool immediate = true);
    /// Stopped also once the sound has played to its end.
    [[nodiscard]] SoundState getStateProperty() const;

    ///@{
    /// Multiplies the samples: 0 is silent, 1 is as recorded. What is heard is limited to 0 to 8.
    [[nodiscard]] float getVolumeProperty() const;
    void setVolumeProperty(float value);
    ///@}
    ///@{
    /// In octaves, clamped to -1 (half speed) to 1 (double speed).
    [[nodiscard]] float getPitchProperty() const;
    void setPitchProperty(float value);
    ///@}
    ///@{
    /// From -1 (left) to 1 (right), or throws ArgumentOutOfRangeException. Not heard after Apply3D.
    [[nodiscard]] float getPanProperty() const;
    void setPanProperty(float value);
    ///@}
    ///@{
    /// Whether the sound's loop region repeats. Setting it after the first Play throws InvalidOperationException.
    [[nodiscard]] virtual bool getIsLoopedProperty() const;
    virtual void setIsLoopedProperty(bool value);
    ///@}

    /// Sets loudness, direction and Doppler shift from where the two are now. Call it again when either moves.
    void Apply3D(const AudioListener& listener, const AudioEmitter& emitter);
    /// As heard by the nearest listener, which suits a split screen. Throws ArgumentException if there are none.
    void Apply3D(const std::vector<AudioListener>& listeners, const AudioEmitter& emitter);

    /// Stops the sound for good.
    void Dispose() override { Dispose(true); }
    /// True also once its SoundEffect has been disposed.
    [[nodiscard]] bool getIsDisposedProperty() const;

protected:
    /// Does the work of Dispose.
    virtual void Dispose(bool disposing);

private:
    friend class SoundEffect;
    friend class DynamicSoundEffectInstance;
    explicit SoundEffectInstance(std::unique_ptr<Vantage::Detail::SoundInstance> instance);
    Vantage::Detail::SoundInstance& Live(const char* call) const;

    std::unique_ptr<Vantage::Detail::SoundInstance> instance_;
};
}  // namespace Microsoft::Xna::Framework::Audio
