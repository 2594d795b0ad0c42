#include "Formats/Xnb/XnbCompression.hpp"

#if VANTAGE_XNB
#include <archive.h>
#include <lz4.h>

#include <algorithm>
#include <climits>
#include <memory>

namespace Vantage::Formats {
namespace {
constexpr std::size_t LzxFrameSize = 32768;

[[noreturn]] void FailToDecompress() { throw FormatError("the compressed data is damaged"); }

/// Appends numbers, each as a little-endian T.
template <class T>
void AppendAs(std::vector<std::uint8_t>& bytes, std::initializer_list<std::size_t> numbers) {
    for (const std::size_t number : numbers) {
        for (std::size_t i = 0; i < sizeof(T); ++i) bytes.push_back(static_cast<std::uint8_t>(number >> 8 * i));
    }
}

/// XNA's frames are a cabinet file's data blocks with other headers, and libarchive can read a cabinet.
std::vector<std::uint8_t> WrapInCabinet(ByteReader frames, std::size_t size) {
    std::vector<std::uint8_t> blocks;
    std::size_t count = 0;
    for (std::size_t total = 0; total < size; ++count) {
        std::size_t expanded = LzxFrameSize;
        if (ByteReader(frames).Read<std::uint8_t>() == 0xFF) {
            frames.Take(1);
            expanded = frames.ReadBigEndian<std::uint16_t>();
        }
        const Bytes data = frames.Take(frames.ReadBigEndian<std::uint16_t>());
        if (data.empty() || expanded == 0 || count == UINT16_MAX) FailToDecompress();
        AppendAs<std::uint16_t>(blocks, {0, 0, data.size(), expanded});  // No checksum.
        blocks.insert(blocks.end(), data.begin(), data.end());
        total += expanded;
    }

    constexpr std::size_t fileAt = 44;
    constexpr std::size_t blocksAt = 62;
    constexpr std::size_t lzxWith64KiBWindow = 0x1003;
    std::vector<std::uint8_t> cabinet{'M', 'S', 'C', 'F'};
    AppendAs<std::uint32_t>(cabinet, {0, blocksAt + blocks.size(), 0, fileAt, 0});
    AppendAs<std::uint16_t>(cabinet, {0x0103, 1, 1, 0, 0, 0});  // Version 1.3, one folder, one file.
    AppendAs<std::uint32_t>(cabinet, {blocksAt});
    AppendAs<std::uint16_t>(cabinet, {count, lzxWith64KiBWindow});
    AppendAs<std::uint32_t>(cabinet, {size, 0});
    AppendAs<std::uint16_t>(cabinet, {0, 0, 0, 0, 'x'});  // No date or attributes, and a name.
    cabinet.insert(cabinet.end(), blocks.begin(), blocks.end());
    return cabinet;
}
}  // namespace

std::vector<std::uint8_t> DecompressLzx(Bytes frames, std::size_t size) {
    const std::vector<std::uint8_t> cabinet = WrapInCabinet(ByteReader(frames), size);
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_entry* entry = nullptr;
    if (!reader || archive_read_support_format_cab(reader.get()) != ARCHIVE_OK ||
        archive_read_open_memory(reader.get(), cabinet.data(), cabinet.size()) != ARCHIVE_OK ||
        archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK) {
        FailToDecompress();
    }

    // A frame at a time, so that a file which lies about its size fails before memory is spent on it.
    std::vector<std::uint8_t> payload;
    while (payload.size() < size) {
        const std::size_t count = std::min(LzxFrameSize, size - payload.size());
        payload.resize(payload.size() + count);
        const la_ssize_t read = archive_read_data(reader.get(), &payload[payload.size() - count], count);
        if (read != static_cast<la_ssize_t>(count)) FailToDecompress();
    }
    return payload;
}

std::vector<std::uint8_t> DecompressLz4(Bytes block, std::size_t size) {
    constexpr std::size_t bestRatio = 255;
    if (size / bestRatio > block.size() || block.size() > INT_MAX) FailToDecompress();
    std::vector<std::uint8_t> payload(size);
    const int written = LZ4_decompress_safe(AsChars(block).data(), reinterpret_cast<char*>(payload.data()),
                                            static_cast<int>(block.size()), static_cast<int>(size));
    if (written != static_cast<int>(size)) FailToDecompress();
    return payload;
}
}  // namespace Vantage::Formats
#endif
