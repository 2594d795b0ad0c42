#pragma once
#include <array>
#include <memory>
#include <span>
#include <vector>

#include "Audio/Clip.hpp"
#include "Audio/SoundLaws.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundState.hpp"

namespace Vantage::Detail {
using Xna::Audio::SoundState;

/// One thing that sounds: a clip, or a queue of blocks. It holds OpenAL sources only until it stops.
/// Every member but the constructors and the destructor needs the mixer's lock.
class Voice {
public:
    /// For clips.
    Voice() = default;
    /// For a queue. Music is outside both the master volume and the limit on sounds.
    Voice(int rate, int channels, bool music) : rate_(rate), channels_(channels), music_(music) {}
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice();

    /// Starts the clip, or with none the queue. If paused it resumes instead. False if too many are sounding.
    bool Play(const std::shared_ptr<Clip>& clip = nullptr, bool looped = false);
    void Pause();
    /// Also empties the queue.
    void Stop();
    void LeaveLoop();

    void setRouting(const Routing& routing);
    /// After the master volume has changed.
    void ApplyRouting();

    void Enqueue(std::span<const std::int16_t> interleaved);
    [[nodiscard]] int getQueuedBlocks() const { return static_cast<int>(queue_.size()); }
    /// The frames in the queue that have not been mixed yet.
    [[nodiscard]] int getQueuedFrames() const;

    [[nodiscard]] SoundState getState() const { return state_; }
    [[nodiscard]] int getChannels() const { return channels_; }
    [[nodiscard]] bool IsMusic() const { return music_; }
    [[nodiscard]] bool IsPlaying(const Clip& clip) const { return clip_.get() == &clip; }
    /// The mixer calls it after each block. A clip that has ended stops; a queue takes back its finished blocks.
    void AfterBlock();

private:
    [[nodiscard]] std::span<unsigned> Sources() {
        return std::span(sources_).first(static_cast<std::size_t>(channels_));
    }
    [[nodiscard]] int Ask(int property) const;
    void Attach(const ChannelBuffers& buffers);
    void Run();

    int rate_ = 0, channels_ = 0;
    bool music_ = false;
    SoundState state_ = SoundState::Stopped;
    Routing routing_;
    std::array<unsigned, 2> sources_{};
    std::shared_ptr<Clip> clip_;
    std::vector<ChannelBuffers> queue_, spare_;
    std::vector<std::int16_t> scratch_;
};
}  // namespace Vantage::Detail
