#pragma once
#include <cfloat>
#include <cstdint>
#include <vector>

#include "Microsoft/Xna/Framework/Audio/AudioChannels.hpp"
#include "System/TimeSpan.hpp"
#include "Vantage/Xna.hpp"

// Arguments that several of the audio classes take.
namespace Vantage::Detail {
/// Returns the value, or throws ArgumentOutOfRangeException.
float RequireAudioValue(const char* call, float value, float min = -FLT_MAX, float max = FLT_MAX);
/// Returns the bytes in a frame, or throws ArgumentOutOfRangeException.
int RequireSampleFormat(const char* call, int sampleRate, Xna::Audio::AudioChannels channels);
/// Replaces `samples` with those in a range of bytes, or throws ArgumentException.
void ReadSamples(const char* call, const std::vector<std::uint8_t>& buffer, int offset, int count, int frameSize,
                 std::vector<std::int16_t>& samples);
/// Returns the index, or throws ArgumentOutOfRangeException.
std::size_t RequireSongIndex(const char* call, int index, std::size_t count);

System::TimeSpan FramesToTime(std::int64_t frames, int sampleRate);
}  // namespace Vantage::Detail
