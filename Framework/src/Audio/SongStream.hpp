#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "Audio/AudioAccess.hpp"
#include "Audio/Voice.hpp"

namespace Vantage::Detail {
/// Decodes a song, and any that continue it, into a voice, a little ahead of the mixer. Needs the mixer's lock.
class SongStream {
public:
    static constexpr std::size_t Bands = 256;

    explicit SongStream(std::unique_ptr<Formats::SoundDecoder> decoder);

    [[nodiscard]] Voice& getVoice() { return voice_; }
    /// Tops up the voice. Returns false once all of the song has been mixed.
    bool Feed(bool looping);
    /// Whether the mixer's next block may need frames from beyond the song's end.
    [[nodiscard]] bool IsRunningOut() const;
    /// Whether a song in this format can follow in the same voice, and so with no gap or click.
    [[nodiscard]] bool CanContinueWith(const Formats::SoundInfo& next) const;
    void ContinueWith(std::unique_ptr<Formats::SoundDecoder> next);
    [[nodiscard]] System::TimeSpan getPosition() const;
    /// Fills in what VisualizationData describes. Each span holds Bands values.
    void Analyse(std::span<float> samples, std::span<float> levels) const;

private:
    static constexpr std::size_t BlockFrames = 1024;

    std::size_t Decode(std::span<std::int16_t> samples, bool looping);

    std::unique_ptr<Formats::SoundDecoder> decoder_;
    Voice voice_;
    std::int64_t cursor_ = 0;      // The next frame to decode.
    std::int64_t loopLength_ = 0;  // How far the decoder last jumped back.
    std::size_t decoded_ = 0, decodedBeforeSong_ = 0;
    std::array<float, 8 * BlockFrames> history_{};  // The latest frames decoded, as mono, in a ring.
};
}  // namespace Vantage::Detail
