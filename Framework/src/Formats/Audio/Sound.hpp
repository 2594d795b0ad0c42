#pragma once
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "System/IO/Stream.hpp"

namespace Vantage::Formats {
inline constexpr int MinSampleRate = 1'000, MaxSampleRate = 192'000;
/// For a sound that is decoded whole: 256 MiB, or 23 minutes of stereo at 48 kHz.
inline constexpr std::size_t MaxSoundSamples = std::size_t{1} << 27;

/// The frames from Start up to, but not including, End.
struct SoundLoop {
    std::int64_t Start = 0, End = 0;

    /// This loop cut to fit a sound, or the whole sound if that leaves nothing.
    [[nodiscard]] SoundLoop Within(std::int64_t frames) const;
};

struct SoundInfo {
    int Rate = 0;
    int Channels = 0;         ///< 1 or 2.
    std::int64_t Frames = 0;  ///< At least 1.
    SoundLoop Loop;           ///< Never empty, and inside the sound.
    int TrackNumber = 0;
};

struct Sound {
    SoundInfo Info;
    std::vector<std::int16_t> Samples;  ///< Interleaved.
};

/// Reads WAV, Ogg (Vorbis or Opus), FLAC or MP3 a piece at a time.
class SoundDecoder {
public:
    /// The stream must be able to seek. Throws FormatError.
    explicit SoundDecoder(std::unique_ptr<System::IO::Stream> stream);
    ~SoundDecoder();

    /// What the header says. The data may end sooner.
    [[nodiscard]] const SoundInfo& getInfo() const { return info_; }
    /// Fills `samples` with whole frames and returns how many. There are fewer only at the end, or at damage.
    std::size_t Read(std::span<std::int16_t> samples) noexcept;
    /// Returns false if the frame cannot be reached.
    bool Seek(std::int64_t frame) noexcept;
    /// The header, checked against the end of the file without decoding what lies between. Throws FormatError.
    SoundInfo Inspect();
    /// All of it. Throws FormatError if it is damaged or has more than MaxSoundSamples.
    Sound ReadAll();

private:
    struct Source;
    std::unique_ptr<Source> source_;
    SoundInfo info_;
};

/// Throws FormatError.
Sound DecodeSound(std::span<const std::uint8_t> bytes);
}  // namespace Vantage::Formats
