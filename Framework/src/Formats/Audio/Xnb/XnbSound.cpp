#include "Formats/Audio/Xnb/XnbSound.hpp"

#include <algorithm>
#include <array>

#include "Formats/Xnb/XnbReader.hpp"

namespace Vantage::Formats {
namespace {
enum WaveEncoding : std::uint16_t { Pcm = 1, MicrosoftAdpcm = 2, IeeeFloat = 3, ImaAdpcm = 0x11 };

struct WaveFormat {
    std::uint16_t Encoding, Channels;
    std::uint32_t Rate, BytesPerSecond;
    std::uint16_t BlockSize, Bits;
};

// The pipeline may leave out what a WAV file says about ADPCM blocks, all of which follows from their size.
std::vector<std::int16_t> FormatExtension(const WaveFormat& format) {
    const auto blockFrames = [&](int headerSize, int headerFrames) {
        return static_cast<std::int16_t>((format.BlockSize / std::max<int>(format.Channels, 1) - headerSize) * 2 +
                                         headerFrames);
    };
    switch (format.Encoding) {
        case Pcm:
        case IeeeFloat: return {0};
        case ImaAdpcm: return {2, blockFrames(4, 1)};
        case MicrosoftAdpcm:
            return {32, blockFrames(7, 2), 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232};
        default:
            throw FormatError("the samples have encoding ", format.Encoding,
                              ", not PCM or ADPCM; use the original sound file instead");
    }
}

std::vector<std::uint8_t> WrapAsWave(const WaveFormat& format, Bytes data) {
    const std::vector<std::int16_t> extension = FormatExtension(format);
    const std::size_t formatSize = sizeof format + 2 * extension.size();
    std::vector<std::uint8_t> wave;
    wave.reserve(28 + formatSize + data.size());
    const auto put = [&](const void* bytes, std::size_t size) {
        std::copy_n(static_cast<const std::uint8_t*>(bytes), size, std::back_inserter(wave));
    };
    const auto chunk = [&](std::string_view name, std::size_t size) {
        put(name.data(), name.size());
        put(&size, 4);
    };
    chunk("RIFF", 20 + formatSize + data.size());
    chunk("WAVEfmt ", formatSize);
    put(&format, sizeof format);
    put(extension.data(), 2 * extension.size());
    chunk("data", data.size());
    wave.insert(wave.end(), data.begin(), data.end());
    return wave;
}
}  // namespace

Sound DecodeXnbSound(Bytes file) {
    XnbReader reader(file);
    reader.ExpectObject("SoundEffectReader");
    if (reader.Platform() == 'x') throw FormatError("the sound was built for the Xbox 360; use its Windows build");
    const auto format = ByteReader(reader.Take(reader.ReadCount(1))).Read<WaveFormat>();
    const Bytes data = reader.Take(reader.ReadCount(1));
    const std::int64_t loopStart = reader.Read<std::int32_t>();
    const std::int64_t loopLength = reader.Read<std::int32_t>();

    Sound sound = DecodeSound(WrapAsWave(format, data));
    sound.Info.Loop =
        SoundLoop{loopStart, loopLength > 0 ? loopStart + loopLength : INT64_MAX}.Within(sound.Info.Frames);
    return sound;
}

std::string ReadXnbSongPath(Bytes file) {
    XnbReader reader(file);
    reader.ExpectObject("SongReader");
    return std::string(reader.ReadString());
}
}  // namespace Vantage::Formats
