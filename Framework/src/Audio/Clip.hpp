#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "Formats/Audio/Sound.hpp"

namespace Vantage::Detail {
/// Samples in OpenAL's memory, one mono buffer for each channel. Needs the mixer's lock.
class ChannelBuffers {
public:
    explicit ChannelBuffers(int channels);
    ChannelBuffers(ChannelBuffers&& other) noexcept;
    ChannelBuffers& operator=(ChannelBuffers&& other) noexcept;
    ~ChannelBuffers();

    /// `scratch` is room in which to separate the channels.
    void Fill(std::span<const std::int16_t> interleaved, int rate, std::vector<std::int16_t>& scratch);
    [[nodiscard]] unsigned operator[](std::size_t channel) const { return ids_[channel]; }
    [[nodiscard]] int getFrames() const { return frames_; }

private:
    std::array<unsigned, 2> ids_{};
    int channels_ = 0, frames_ = 0;
};

/// What the copies of a SoundEffect and its instances share. Its members take the mixer's lock themselves.
class Clip {
public:
    explicit Clip(const Formats::Sound& sound);
    ~Clip() { Dispose(); }

    /// Stops the voices that play it, and frees the samples.
    void Dispose();
    [[nodiscard]] bool IsDisposed() const;
    [[nodiscard]] const ChannelBuffers& getBuffers() const { return buffers_; }

    const Formats::SoundInfo Info;
    std::string Name;

private:
    ChannelBuffers buffers_{0};
};
}  // namespace Vantage::Detail
