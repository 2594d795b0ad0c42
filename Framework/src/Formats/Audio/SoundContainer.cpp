#include "Formats/Audio/SoundContainer.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "Formats/PlainText.hpp"

namespace Vantage::Formats {
std::string BytesAt(System::IO::Stream& stream, std::int64_t position, int count) {
    if (position >= stream.getLengthProperty()) return {};
    std::string bytes(static_cast<std::size_t>(count), '\0');
    stream.setPositionProperty(position);
    bytes.resize(static_cast<std::size_t>(stream.Read(reinterpret_cast<std::uint8_t*>(bytes.data()), 0, count)));
    return bytes;
}

namespace {
constexpr int LargestOggPage = 65'307;

std::uint32_t LittleEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[i]);
    return value;
}

void RequireWholeWave(System::IO::Stream& stream) {
    constexpr std::int64_t Unknown = 0x7FFF0000;  // A tool that writes to a pipe leaves a size at least this large.
    constexpr int MaxChunks = 1000;
    std::int64_t at = 12;
    for (int chunk = 0; chunk < MaxChunks; ++chunk) {
        const std::string header = BytesAt(stream, at, 8);
        if (header.size() < 8) return;
        const std::int64_t size = LittleEndian(header.substr(4)), left = stream.getLengthProperty() - at - 8;
        if (header.starts_with("data") && size > left + 1 && size < Unknown) {
            throw FormatError("the WAV file is cut short: it has ", left, " of its ", size, " bytes of samples");
        }
        at += 8 + size + size % 2;
    }
}

void RequireWholeOgg(System::IO::Stream& stream) {
    const std::int64_t from = std::max<std::int64_t>(0, stream.getLengthProperty() - LargestOggPage);
    const std::string tail = BytesAt(stream, from, LargestOggPage);
    const std::size_t last = tail.rfind(std::string_view("OggS\0", 5));
    if (last == std::string::npos) return;
    const std::string_view page = std::string_view(tail).substr(last);
    std::size_t size = 27;  // The header ends with a count of segments, whose sizes follow it.
    if (page.size() >= size) {
        for (const char segment : page.substr(27, LittleEndian(page.substr(26, 1)))) {
            size += 1U + static_cast<std::uint8_t>(segment);
        }
    }
    if (page.size() < size) throw FormatError("the Ogg file is cut short in the middle of a page");
}

// A comment is its length in four bytes, then KEY=value.
std::optional<std::int64_t> NumberComment(std::string_view head, std::string_view key) {
    const auto sameLetter = [](char c, char upper) { return c == upper || (upper != '=' && c == upper + 'a' - 'A'); };
    const auto at = static_cast<std::size_t>(std::search(head.begin(), head.end(), key.begin(), key.end(), sameLetter) -
                                             head.begin());
    if (at == head.size() || at < 4) return std::nullopt;
    const std::string_view comment = head.substr(at, LittleEndian(head.substr(at - 4, 4)));
    return ParseNumber<std::uint32_t>(comment.substr(std::min(key.size(), comment.size())));
}
}  // namespace

void CheckSoundContainer(System::IO::Stream& stream) {
    const std::string start = BytesAt(stream, 0, 4);
    const bool mpegFrame = (LittleEndian(start) & 0xE0FF) == 0xE0FF;
    if (start == "RIFF") {
        RequireWholeWave(stream);
    } else if (start == "OggS") {
        RequireWholeOgg(stream);
    } else if (start == "\x30\x26\xB2\x75") {
        throw FormatError("this is a WMA file, which cannot be played; convert it to Ogg");
    } else if (start != "fLaC" && !start.starts_with("ID3") && !mpegFrame) {
        throw FormatError("this is not a WAV, Ogg, FLAC or MP3 file");
    }
}

SoundLoop FindLoopComments(System::IO::Stream& stream) {
    const std::string head = BytesAt(stream, 0, 16'384);
    const std::optional<std::int64_t> start = NumberComment(head, "LOOPSTART=");
    if (!start) return {};
    const std::int64_t length = NumberComment(head, "LOOPLENGTH=").value_or(0);
    return {*start, length > 0 ? *start + length : NumberComment(head, "LOOPEND=").value_or(INT64_MAX)};
}
}  // namespace Vantage::Formats
