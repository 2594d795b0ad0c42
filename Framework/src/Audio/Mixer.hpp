#pragma once
#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "Audio/SoundLaws.hpp"
#include "Audio/Voice.hpp"
#include "Platform/Audio/AudioOutput.hpp"

namespace Vantage::Detail {
/// Sums the sounding voices through OpenAL's loopback device, for whoever pulls the samples.
///
/// One lock guards the mixer and all that it plays. The mixer is never destroyed, only shut down when the program
/// exits, so a sound in a static variable is safe whenever its turn comes.
class Mixer {
public:
    using Guard = std::unique_lock<std::recursive_mutex>;
    static constexpr int MaxSounds = 256;
    static constexpr int BlockFrames = 256;  // 5 ms: the game waits for the lock no longer than it takes to mix that.

    /// Starts nothing.
    static Mixer& Get();
    [[nodiscard]] static Guard Lock() { return Guard(Get().mutex_); }
    /// Opens the output if need be, then locks. The lock must not be held already.
    [[nodiscard]] static Guard StartAndLock();
    /// Stops every voice, closes the output and restores the settings, as when the game ends. Takes the lock itself.
    void Reset();
    /// As AudioOutput's. The lock must not be held.
    void Advance(System::TimeSpan elapsed);
    [[nodiscard]] bool HasDevice();

    /// Plays a clip on a voice of the mixer's own. False if MaxSounds are sounding.
    bool PlayOnce(const std::shared_ptr<Clip>& clip, const Routing& routing);
    [[nodiscard]] const std::vector<Voice*>& getVoices() const { return voices_; }
    /// For finding leaks: the OpenAL sources that voices hold, and those that have ever been made.
    [[nodiscard]] int getSourcesInUse() const { return sourcesMade_ - static_cast<int>(spareSources_.size()); }
    [[nodiscard]] int getSourcesMade() const { return sourcesMade_; }

    SoundSettings Settings;
    /// Called under the lock before each block is mixed, to top up the music.
    std::function<void()> BeforeBlock;
    /// Called under the lock with each block of interleaved stereo that leaves the mixer.
    std::function<void(std::span<const float>)> Tap;

private:
    friend class Voice;
    struct Device;

    Mixer() = default;
    void Start();
    void ShutDown();
    void Mix(std::span<float> samples);
    /// Lends the voice a source for each channel. False if MaxSounds are sounding, unless it is for music.
    bool Admit(Voice& voice, std::span<unsigned> sources);
    void Release(Voice& voice, std::span<const unsigned> sources);

    std::recursive_mutex mutex_;
    std::vector<Voice*> voices_;
    int soundCount_ = 0;
    std::array<Voice, MaxSounds> oneShots_;
    std::vector<unsigned> spareSources_;
    int sourcesMade_ = 0;

    // Closing the output waits for its thread, which takes mutex_. So these have a lock of their own, taken first.
    std::mutex outputMutex_;
    std::atomic<bool> started_ = false;
    bool exiting_ = false;
    std::shared_ptr<Device> device_;
    std::optional<Platform::AudioOutput> output_;
};
}  // namespace Vantage::Detail
