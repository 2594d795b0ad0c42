#include "Audio/SongStream.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "Audio/AudioChecks.hpp"
#include "Audio/Mixer.hpp"

namespace Vantage::Detail {
SongStream::SongStream(std::unique_ptr<Formats::SoundDecoder> decoder)
    : decoder_(std::move(decoder)), voice_(decoder_->getInfo().Rate, decoder_->getInfo().Channels, true) {}

// A block is filled across the end of the loop, so the seam is no different from any other pair of frames.
std::size_t SongStream::Decode(std::span<std::int16_t> samples, bool looping) {
    const Formats::SoundLoop loop = decoder_->getInfo().Loop;
    const auto channels = static_cast<std::size_t>(voice_.getChannels());
    std::size_t done = 0;
    while (done < samples.size()) {
        std::size_t wanted = samples.size() - done;
        if (looping && cursor_ <= loop.End) {
            wanted = std::min(wanted / channels, static_cast<std::size_t>(loop.End - cursor_)) * channels;
        }
        const std::size_t frames = wanted > 0 ? decoder_->Read(samples.subspan(done, wanted)) : 0;
        done += frames * channels;
        cursor_ += static_cast<std::int64_t>(frames);
        if (frames > 0) continue;
        if (!looping || cursor_ <= loop.Start || !decoder_->Seek(loop.Start)) break;
        loopLength_ = cursor_ - loop.Start;
        cursor_ = loop.Start;
    }
    return done;
}

bool SongStream::Feed(bool looping) {
    const auto channels = static_cast<std::size_t>(voice_.getChannels());
    // One of the mixer's blocks takes 1,024 frames of a song at the highest rate, and the resampler looks further.
    while (voice_.getQueuedFrames() < static_cast<int>(2 * BlockFrames)) {
        std::array<std::int16_t, 2 * BlockFrames> block;
        const std::size_t count = Decode(std::span(block).first(BlockFrames * channels), looping);
        if (count == 0) break;
        voice_.Enqueue(std::span(block).first(count));
        for (std::size_t i = 0; i < count; i += channels) {
            history_[decoded_++ % history_.size()] = static_cast<float>(block[i] + block[i + channels - 1]) / 65536;
        }
    }
    return voice_.getQueuedBlocks() > 0;
}

bool SongStream::IsRunningOut() const {
    constexpr int ResamplerReach = 32;
    return voice_.getQueuedFrames() <
           Mixer::BlockFrames * decoder_->getInfo().Rate / Platform::AudioOutput::Rate + ResamplerReach;
}

bool SongStream::CanContinueWith(const Formats::SoundInfo& next) const {
    return next.Rate == decoder_->getInfo().Rate && next.Channels == decoder_->getInfo().Channels;
}

void SongStream::ContinueWith(std::unique_ptr<Formats::SoundDecoder> next) {
    decoder_ = std::move(next);
    cursor_ = loopLength_ = 0;
    decodedBeforeSong_ = decoded_;
}

System::TimeSpan SongStream::getPosition() const {
    const Formats::SoundInfo& info = decoder_->getInfo();
    const int ahead = voice_.getQueuedFrames();
    const auto mixed = static_cast<std::int64_t>(decoded_ - decodedBeforeSong_) - ahead;
    std::int64_t frame = cursor_ - ahead;
    while (loopLength_ > 0 && frame < std::min(info.Loop.Start, mixed)) frame += loopLength_;
    return FramesToTime(std::max<std::int64_t>(frame, 0), info.Rate);
}

void SongStream::Analyse(std::span<float> samples, std::span<float> levels) const {
    constexpr double Turn = 2 * std::numbers::pi;
    std::array<float, BlockFrames> window;
    const std::size_t first = decoded_ - static_cast<std::size_t>(voice_.getQueuedFrames()) - window.size();
    for (std::size_t i = 0; i < window.size(); ++i) window[i] = history_[(first + i) % history_.size()];
    std::copy_n(window.data() + window.size() - samples.size(), samples.size(), samples.data());

    // A Hann window, scaled so that a full-scale sine measures 1, then Goertzel's filter for each band.
    for (std::size_t i = 0; i < window.size(); ++i) {
        window[i] *= static_cast<float>((1 - std::cos(Turn * static_cast<double>(i) / BlockFrames)) * 2 / BlockFrames);
    }
    std::array<double, Bands> cycles, feedback, last{}, before{};
    for (std::size_t band = 0; band < Bands; ++band) {
        cycles[band] = 20 * std::pow(1000, static_cast<double>(band) / (Bands - 1)) / decoder_->getInfo().Rate;
        feedback[band] = 2 * std::cos(Turn * cycles[band]);
    }
    for (const float sample : window) {  // All the bands step together, which vectorises.
        for (std::size_t band = 0; band < Bands; ++band) {
            before[band] = std::exchange(last[band], sample - before[band] + feedback[band] * last[band]);
        }
    }
    for (std::size_t band = 0; band < Bands; ++band) {
        const double a = last[band], b = before[band];
        const double power = cycles[band] < 0.5 ? a * a + b * b - feedback[band] * a * b : 0;
        levels[band] = static_cast<float>(1 + std::log10(std::clamp(power, 1e-6, 1.0)) / 6);
    }
}
}  // namespace Vantage::Detail
