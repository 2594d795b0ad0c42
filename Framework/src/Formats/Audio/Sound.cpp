#include "Formats/Audio/Sound.hpp"

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <mutex>
#include <string_view>

#include "Formats/Audio/Mp3Length.hpp"
#include "Formats/Audio/SoundContainer.hpp"
#include "Formats/FormatError.hpp"
#include "System/StreamHelpers.hpp"

namespace Vantage::Formats {
namespace {
using System::IO::SeekOrigin;
using System::IO::Stream;

class BorrowedBytes final : public Stream {
public:
    explicit BorrowedBytes(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    int Read(std::uint8_t* buffer, int offset, int count) override {
        const auto rest = bytes_.subspan(std::min(static_cast<std::size_t>(position_), bytes_.size()));
        count = std::min(count, OneTransfer(rest.size()));
        std::copy_n(rest.data(), count, buffer + offset);
        position_ += count;
        return count;
    }
    [[nodiscard]] std::int64_t getLengthProperty() const override { return std::ssize(bytes_); }
    [[nodiscard]] std::int64_t getPositionProperty() const override { return position_; }
    void setPositionProperty(std::int64_t position) override { position_ = position; }

private:
    std::span<const std::uint8_t> bytes_;
    std::int64_t position_ = 0;
};

// An exception must not unwind through libsndfile.
template <class Action>
sf_count_t OnStream(void* stream, sf_count_t failure, Action action) noexcept {
    try {
        return action(*static_cast<Stream*>(stream));
    } catch (const std::exception&) {
        return failure;
    }
}

SF_VIRTUAL_IO StreamCallbacks() {
    SF_VIRTUAL_IO io{};
    io.get_filelen = [](void* user) { return OnStream(user, -1, [](Stream& s) { return s.getLengthProperty(); }); };
    io.tell = [](void* user) { return OnStream(user, -1, [](Stream& s) { return s.getPositionProperty(); }); };
    io.seek = [](sf_count_t offset, int whence, void* user) {
        const auto origin = whence == SEEK_SET   ? SeekOrigin::Begin
                            : whence == SEEK_CUR ? SeekOrigin::Current
                                                 : SeekOrigin::End;
        return OnStream(user, -1, [&](Stream& s) { return s.Seek(offset, origin); });
    };
    io.read = [](void* buffer, sf_count_t count, void* user) {
        const int size = OneTransfer(static_cast<std::size_t>(count));
        return OnStream(user, 0, [&](Stream& s) { return s.Read(static_cast<std::uint8_t*>(buffer), 0, size); });
    };
    return io;
}

// libsndfile's own conversion leaves float files unscaled, and wraps round when a lossy codec overshoots.
std::int16_t ToSample(float value) {
    const float scaled = value * 32768;
    if (scaled > -32768 && scaled < 32767) return static_cast<std::int16_t>(scaled + (scaled < 0 ? -0.5F : 0.5F));
    return static_cast<std::int16_t>(scaled > 0 ? INT16_MAX : scaled < 0 ? INT16_MIN : 0);  // NaN is neither.
}

bool DecodesToFloat(int format) {
    const int encoding = format & SF_FORMAT_SUBMASK, container = format & SF_FORMAT_TYPEMASK;
    return encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE || encoding == SF_FORMAT_MPEG_LAYER_III ||
           container == SF_FORMAT_OGG || container == SF_FORMAT_MPEG;
}
}  // namespace

SoundLoop SoundLoop::Within(std::int64_t frames) const {
    const std::int64_t end = std::min(End, frames);
    return Start >= 0 && Start < end ? SoundLoop{Start, end} : SoundLoop{0, frames};
}

struct SoundDecoder::Source {
    std::unique_ptr<Stream> Bytes;
    std::unique_ptr<SNDFILE, decltype(&sf_close)> File{nullptr, sf_close};
    SF_INFO Header{};

    /// Only FLAC is held to its length. WAV and Ogg are checked by their bytes, and MP3 files are often cut on purpose.
    [[nodiscard]] bool IsFlac() const { return (Header.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC; }
};

SoundDecoder::SoundDecoder(std::unique_ptr<Stream> stream) : source_(std::make_unique<Source>()) {
    CheckSoundContainer(*stream);
    SoundLoop loop = FindLoopComments(*stream);
    source_->Bytes = WithMp3Length(std::move(stream));
    source_->Bytes->setPositionProperty(0);

    SF_INFO& header = source_->Header;
    {
        static std::mutex opening;  // libsndfile keeps the error of a failed opening in a global.
        const std::scoped_lock lock(opening);
        SF_VIRTUAL_IO callbacks = StreamCallbacks();
        source_->File.reset(sf_open_virtual(&callbacks, SFM_READ, &header, source_->Bytes.get()));
        if (!source_->File) throw FormatError("the sound cannot be decoded (", sf_strerror(nullptr), ")");
    }
    if (header.channels != 1 && header.channels != 2) {
        throw FormatError("the sound has ", header.channels, " channels; export it as mono or stereo");
    }
    if (header.samplerate < MinSampleRate || header.samplerate > MaxSampleRate) {
        throw FormatError("the sample rate is ", header.samplerate, " Hz; it must be from ", MinSampleRate, " to ",
                          MaxSampleRate);
    }
    info_ = {header.samplerate, header.channels, header.frames, {}, 0};
    if (header.frames == SF_COUNT_MAX) {  // The encoder wrote to a pipe, and could not go back to note the length.
        std::array<std::int16_t, 4096> block{};
        const auto limit = static_cast<std::int64_t>(MaxSoundSamples);
        for (info_.Frames = 0; info_.Frames <= limit;) {
            const std::size_t count = Read(block);
            if (count == 0) break;
            info_.Frames += static_cast<std::int64_t>(count);
        }
        if (!Seek(0)) throw FormatError("the sound does not give its length; export it again");
    }
    if (info_.Frames <= 0) throw FormatError("the sound has no samples");

    SF_INSTRUMENT sampler{};
    if (sf_command(source_->File.get(), SFC_GET_INSTRUMENT, &sampler, sizeof sampler) && sampler.loop_count > 0) {
        loop = {sampler.loops[0].start, sampler.loops[0].end};
    }
    info_.Loop = loop.Within(info_.Frames);
    if (const char* tag = sf_get_string(source_->File.get(), SF_STR_TRACKNUMBER)) {
        const std::string_view digits = tag;
        std::from_chars(digits.data(), digits.data() + digits.size(), info_.TrackNumber);
    }
}

SoundDecoder::~SoundDecoder() = default;

std::size_t SoundDecoder::Read(std::span<std::int16_t> samples) noexcept {
    const auto channels = static_cast<std::size_t>(info_.Channels);
    const auto room = [&](std::size_t size) { return static_cast<sf_count_t>(size / channels); };
    const auto got = [&](sf_count_t frames) { return static_cast<std::size_t>(std::max<sf_count_t>(frames, 0)); };
    SNDFILE* file = source_->File.get();
    if (!DecodesToFloat(source_->Header.format)) return got(sf_readf_short(file, samples.data(), room(samples.size())));

    std::size_t done = 0;
    std::array<float, 4096> block;
    while (const sf_count_t wanted = room(std::min(block.size(), samples.size() - done))) {
        const std::size_t count = got(sf_readf_float(file, block.data(), wanted)) * channels;
        if (count == 0) break;
        std::transform(block.data(), block.data() + count, samples.data() + done, ToSample);
        done += count;
    }
    return done / channels;
}

bool SoundDecoder::Seek(std::int64_t frame) noexcept { return sf_seek(source_->File.get(), frame, SEEK_SET) == frame; }

SoundInfo SoundDecoder::Inspect() {
    if (source_->IsFlac() && !Seek(info_.Frames - 1)) throw FormatError("the FLAC file is cut short or damaged");
    return info_;
}

Sound SoundDecoder::ReadAll() {
    const auto channels = static_cast<std::size_t>(info_.Channels);
    if (static_cast<std::uint64_t>(info_.Frames) > MaxSoundSamples / channels) {
        throw FormatError("the sound has ", info_.Frames, " frames, and the limit is ", MaxSoundSamples / channels,
                          "; load it as a Song, which is streamed");
    }
    // The header is believed only as far as the size of the file makes likely.
    const std::size_t promised = static_cast<std::size_t>(info_.Frames) * channels;
    const auto step = 4096 + 16 * static_cast<std::size_t>(source_->Bytes->getLengthProperty());
    Sound sound{info_, {}};
    std::size_t done = 0;
    while (done == sound.Samples.size() && done < promised) {
        sound.Samples.resize(std::min(promised, 2 * done + step));
        done += Read(std::span(sound.Samples).subspan(done)) * channels;
    }
    sound.Samples.resize(done);
    sound.Info.Frames = static_cast<std::int64_t>(done / channels);
    if (done == 0 || (done < promised && source_->IsFlac())) {
        throw FormatError("the sound is cut short or damaged after ", sound.Info.Frames, " of its ", info_.Frames,
                          " frames");
    }
    sound.Info.Loop = info_.Loop.Within(sound.Info.Frames);
    return sound;
}

Sound DecodeSound(std::span<const std::uint8_t> bytes) {
    return SoundDecoder(std::make_unique<BorrowedBytes>(bytes)).ReadAll();
}
}  // namespace Vantage::Formats
