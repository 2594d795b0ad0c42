#pragma once
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "Audio/Mixer.hpp"
#include "Microsoft/Xna/Framework/Audio/SoundEffect.hpp"
#include "Platform/Upkeep.hpp"
#include "Support/Catch.hpp"
#include "Support/Files.hpp"

namespace Tests {
using Samples = std::vector<std::int16_t>;
using Vantage::Detail::Mixer;
inline constexpr int Rate = 48'000;

/// What reached each speaker, on the scale of 16-bit samples.
struct Heard {
    Samples Left, Right;
};

/// Stands in for a game: its clock pulls the samples, and audio is reset when it goes.
class Listening {
public:
    Listening() {
        const auto lock = Mixer::Lock();
        Mixer::Get().Tap = [this](std::span<const float> block) {
            for (std::size_t i = 0; i < block.size(); ++i) {
                const float sample = std::min(std::round(block[i] * 32768), 32767.0F);
                (i % 2 == 0 ? heard_.Left : heard_.Right).push_back(static_cast<std::int16_t>(sample));
            }
        };
    }
    ~Listening() {
        Vantage::Platform::Upkeep::AnnounceGameEnded();
        Mixer::Get().Tap = nullptr;
    }

    /// Runs updates of 10 ms at most, and gives all that has been mixed since the last call.
    Heard Run(int milliseconds) {
        for (; milliseconds > 0; milliseconds -= 10) {
            Vantage::Platform::Upkeep::RunAll(System::TimeSpan::FromMilliseconds(std::min(milliseconds, 10)));
        }
        const auto lock = Mixer::Lock();
        return std::exchange(heard_, {});
    }

    /// The left and right levels of a steady sound, once a change of gain has settled.
    std::pair<int, int> Levels() {
        const Heard heard = Run(20);
        return {heard.Left.back(), heard.Right.back()};
    }

private:
    Heard heard_;
};

/// Full-scale noise, the same each time for a seed. It ends at zero, or newer versions of OpenAL add a fade.
inline Samples Noise(std::size_t count, std::uint32_t seed = 1) {
    Samples samples(count);
    for (std::int16_t& sample : samples) sample = static_cast<std::int16_t>((seed = seed * 1664525 + 1013904223) >> 16);
    samples.back() = 0;
    return samples;
}

inline Samples Sine(double hertz, int frames, int rate = Rate) {
    Samples samples;
    for (int i = 0; i < frames; ++i) {
        samples.push_back(static_cast<std::int16_t>(16384 * std::sin(6.283185307179586 * hertz * i / rate + 0.1)));
    }
    return samples;
}

inline int CountCycles(const Samples& samples) {
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) cycles += samples[i - 1] > 0 && samples[i] <= 0 ? 1 : 0;
    return cycles;
}

inline Samples Part(const Samples& samples, int from, int to) { return {samples.begin() + from, samples.begin() + to}; }

inline Samples Joined(std::initializer_list<Samples> parts) {
    Samples all;
    for (const Samples& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

inline Samples Interleaved(const Samples& left, const Samples& right) {
    Samples both;
    for (std::size_t i = 0; i < left.size(); ++i) both.insert(both.end(), {left[i], right[i]});
    return both;
}

/// The first place where they differ, or -1. A failure then prints one number, not two sounds.
inline std::ptrdiff_t Mismatch(const Samples& a, const Samples& b) {
    return a == b ? -1 : std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

inline std::vector<std::uint8_t> BytesOf(const Samples& samples) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(samples.data());
    return {bytes, bytes + 2 * samples.size()};
}

inline Vantage::Xna::Audio::SoundEffect MakeSound(const Samples& samples, int channels = 1, int rate = Rate) {
    return {BytesOf(samples), rate, static_cast<Vantage::Xna::Audio::AudioChannels>(channels)};
}

struct SoundFile {
    int Format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    int Channels = 1, SampleRate = Rate;
    unsigned LoopStart = 0, LoopEnd = 0;
    const char* Track = nullptr;
};

inline std::string WriteSound(const std::string& path, const Samples& samples, const SoundFile& how = {}) {
    SF_INFO info{0, how.SampleRate, how.Channels, how.Format, 0, 0};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    REQUIRE(file != nullptr);
    SF_INSTRUMENT sampler{};
    sampler.loop_count = 1;
    sampler.loops[0] = {SF_LOOP_FORWARD, how.LoopStart, how.LoopEnd, 0};
    if (how.LoopEnd > 0) sf_command(file, SFC_SET_INSTRUMENT, &sampler, sizeof sampler);
    if (how.Track) sf_set_string(file, SF_STR_TRACKNUMBER, how.Track);
    sf_command(file, SFC_SET_SCALE_INT_FLOAT_WRITE, nullptr, SF_TRUE);
    sf_write_short(file, samples.data(), static_cast<sf_count_t>(samples.size()));
    sf_close(file);
    return path;
}
}  // namespace Tests
