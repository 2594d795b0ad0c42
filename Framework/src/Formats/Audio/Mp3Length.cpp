#include "Formats/Audio/Mp3Length.hpp"

#include <algorithm>
#include <array>

#include "Formats/Audio/SoundContainer.hpp"
#include "Formats/ByteReader.hpp"
#include "System/Files.hpp"
#include "System/IO/MemoryStream.hpp"

namespace Vantage::Formats {
namespace {
bool IsMpeg1(Bytes frame) { return (frame[1] & 0x08) != 0; }

// The size of the Layer III frame that the bytes start with, or 0 if they start with none.
std::size_t Mp3FrameSize(Bytes frame) {
    constexpr std::array<unsigned, 16> Mpeg1Kbps{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array<unsigned, 16> Mpeg2Kbps{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    constexpr std::array<unsigned, 4> Rates{44'100, 48'000, 32'000, 0};
    if (frame.size() < 4 || frame[0] != 0xFF || (frame[1] & 0xE6) != 0xE2) return 0;
    const unsigned kbps = (IsMpeg1(frame) ? Mpeg1Kbps : Mpeg2Kbps)[frame[2] >> 4], rate = Rates[frame[2] >> 2 & 3];
    if (kbps == 0 || rate == 0) return 0;
    // MPEG 2 halves both the rate and the samples in a frame; MPEG 2.5 halves the rate again.
    return ((frame[1] & 0x10) != 0 ? 144'000 : 288'000) * kbps / rate + (frame[2] >> 1 & 1U);
}

std::int64_t Id3TagSize(std::string_view start) {
    if (start.size() < 10 || !start.starts_with("ID3")) return 0;
    std::int64_t size = 0;
    for (const char sevenBits : start.substr(6, 4)) size = size << 7 | (sevenBits & 0x7F);
    return 10 + size;
}

// A silent frame in the same format as `first`, with a Xing header where its samples would be.
std::vector<std::uint8_t> XingFrame(Bytes first, std::uint32_t frames) {
    std::vector<std::uint8_t> frame{0xFF, first[1], first[2], first[3]};
    frame[1] |= 1;                                                   // No checksum.
    frame[2] = static_cast<std::uint8_t>((frame[2] & 0x0C) | 0x90);  // A middling bit rate.
    const bool mono = frame[3] >> 6 == 3;
    frame.resize(IsMpeg1(frame) ? (mono ? 21 : 36) : (mono ? 13 : 21));
    for (const std::uint32_t word : {0x58696E67U /* Xing */, 1U /* has a frame count */, frames}) {
        for (int shift = 24; shift >= 0; shift -= 8) frame.push_back(static_cast<std::uint8_t>(word >> shift));
    }
    frame.resize(Mp3FrameSize(frame));
    return frame;
}
}  // namespace

std::unique_ptr<System::IO::Stream> WithMp3Length(std::unique_ptr<System::IO::Stream> stream) {
    const std::int64_t start = Id3TagSize(BytesAt(*stream, 0, 10));
    const std::string head = BytesAt(*stream, start, 48);
    const Bytes first = AsBytes(head);
    if (Mp3FrameSize(first) == 0 || head.find("Xing") != head.npos || head.find("Info") != head.npos) return stream;

    stream->setPositionProperty(start);
    std::vector<std::uint8_t> bytes = ReadRest(*stream);
    std::uint32_t frames = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t size = Mp3FrameSize(Bytes(bytes).subspan(at));
        frames += size > 0 ? 1 : 0;
        at += std::max<std::size_t>(size, 1);
    }
    const std::vector<std::uint8_t> header = XingFrame(first, frames);
    bytes.insert(bytes.begin(), header.begin(), header.end());
    return std::make_unique<System::IO::MemoryStream>(std::move(bytes));
}
}  // namespace Vantage::Formats
