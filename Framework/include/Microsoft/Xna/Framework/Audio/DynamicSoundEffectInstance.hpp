#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "Microsoft/Xna/Framework/Audio/AudioChannels.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffectInstance.hpp"
#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage::Detail {
struct SoundFeed;
}

namespace Microsoft::Xna::Framework::Audio {
/// Plays samples that the game makes as it goes. When they run out it waits in silence, still Playing.
/// Stop drops the pending buffers, and Stop(false) throws InvalidOperationException. It cannot be moved.
class DynamicSoundEffectInstance final : public SoundEffectInstance {
public:
    /// For signed 16-bit little-endian samples, at 1,000 to 192,000 frames a second.
    DynamicSoundEffectInstance(int sampleRate, AudioChannels channels);
    ~DynamicSoundEffectInstance() override;

    /// Raised before each Update while playing, once for each buffer short of three.
    System::EventHandler<System::EventArgs> BufferNeeded;

    ///@{
    /// Copies samples to the end of the queue. Throws ArgumentException unless they are whole frames, at least one,
    /// and InvalidOperationException if 64 buffers are pending.
    void SubmitBuffer(const std::vector<std::uint8_t>& buffer);
    void SubmitBuffer(const std::vector<std::uint8_t>& buffer, int offset, int count);
    ///@}
    /// The buffers not yet played to their end.
    [[nodiscard]] int getPendingBufferCountProperty() const;
    /// Starts or resumes. On starting it raises BufferNeeded, so the sound can begin at once.
    void Play() override;
    /// Throws InvalidOperationException if true: there is nothing to loop.
    void setIsLoopedProperty(bool value) override;

    ///@{
    /// As SoundEffect's, in this instance's format.
    [[nodiscard]] System::TimeSpan GetSampleDuration(int sizeInBytes) const;
    [[nodiscard]] int GetSampleSizeInBytes(System::TimeSpan duration) const;
    ///@}

private:
    void AskForBuffers();

    int sampleRate_;
    AudioChannels channels_;
    std::shared_ptr<Vantage::Detail::SoundFeed> feed_;
};
}  // namespace Microsoft::Xna::Framework::Audio
