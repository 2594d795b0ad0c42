#include "Formats/Fonts/FontFile.hpp"

#include <algorithm>
#include <mutex>

namespace Vantage::Formats {
FontFile ShareFontFile(Bytes file) {
    static std::mutex mutex;
    static std::vector<FontFile::weak_type> inUse;
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const FontFile::weak_type& other) { return other.expired(); });
    for (const FontFile::weak_type& other : inUse) {
        FontFile shared = other.lock();
        if (shared && AsChars(*shared) == AsChars(file)) return shared;
    }
    FontFile fresh = std::make_shared<const std::vector<std::uint8_t>>(file.begin(), file.end());
    inUse.push_back(fresh);
    return fresh;
}

void RequireWholeTables(Bytes file, int indexInCollection) {
    const auto readerAt = [file](std::uint64_t offset) {
        if (offset > file.size()) throw FormatError("the font is cut short at ", file.size(), " bytes");
        return ByteReader(file.subspan(static_cast<std::size_t>(offset)));
    };
    const std::uint64_t entry = 12 + 4 * static_cast<std::uint64_t>(indexInCollection);
    ByteReader directory =
        readerAt(AsChars(file).starts_with("ttcf") ? readerAt(entry).ReadBigEndian<std::uint32_t>() : 0);
    const std::string_view kind = AsChars(directory.Take(4));
    if (kind != std::string_view("\0\1\0\0", 4) && kind != "OTTO" && kind != "true") return;
    const int tables = directory.ReadBigEndian<std::uint16_t>();
    directory.Take(6);
    for (int table = 0; table < tables; ++table) {
        directory.Take(8);  // Its name and checksum.
        const std::uint64_t start = directory.ReadBigEndian<std::uint32_t>();
        readerAt(start + directory.ReadBigEndian<std::uint32_t>());
    }
}
}  // namespace Vantage::Formats
