#include "Audio/AudioChecks.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "Formats/Audio/Sound.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
float RequireAudioValue(const char* call, float value, float min, float max) {
    if (value >= min && value <= max) return value;
    const std::string rule = !std::isfinite(value) ? "a finite number"
                             : max < FLT_MAX       ? Join("from ", min, " to ", max)
                             : min > 0             ? "positive"
                                                   : "zero or more";
    throw System::ArgumentOutOfRangeException(Join(call, ": ", value, " is out of range. It must be ", rule, "."));
}

int RequireSampleFormat(const char* call, int sampleRate, Xna::Audio::AudioChannels channels) {
    const int count = static_cast<int>(channels);
    if (sampleRate < Formats::MinSampleRate || sampleRate > Formats::MaxSampleRate || count < 1 || count > 2) {
        throw System::ArgumentOutOfRangeException(Join(call, ": the format is ", sampleRate, " Hz with ", count,
                                                       " channels. It must be Mono or Stereo, at ",
                                                       Formats::MinSampleRate, " to ", Formats::MaxSampleRate, " Hz."));
    }
    return 2 * count;
}

void ReadSamples(const char* call, const std::vector<std::uint8_t>& buffer, int offset, int count, int frameSize,
                 std::vector<std::int16_t>& samples) {
    const auto size = static_cast<std::size_t>(count);
    if (offset < 0 || count <= 0 || static_cast<std::size_t>(offset) + size > buffer.size() ||
        offset % frameSize != 0 || count % frameSize != 0 || size / 2 > Formats::MaxSoundSamples) {
        throw System::ArgumentException(Join(call, ": ", count, " bytes at ", offset, " in a buffer of ", buffer.size(),
                                             ". They must be inside it, and be whole frames of ", frameSize,
                                             " bytes: at least one, and at most 256 MiB."));
    }
    static_assert(std::endian::native == std::endian::little);
    samples.resize(size / 2);
    std::memcpy(samples.data(), buffer.data() + offset, size);
}

std::size_t RequireSongIndex(const char* call, int index, std::size_t count) {
    if (index >= 0 && static_cast<std::size_t>(index) < count) return static_cast<std::size_t>(index);
    throw System::ArgumentOutOfRangeException(Join(call, ": there is no song ", index, " among ", count, "."));
}

System::TimeSpan FramesToTime(std::int64_t frames, int sampleRate) {
    constexpr double Longest = 1e11;  // Seconds. Only a false header comes near what a TimeSpan holds.
    return System::TimeSpan::FromSeconds(std::min(static_cast<double>(frames) / sampleRate, Longest));
}
}  // namespace Vantage::Detail
