#include "System/Files.hpp"

#include <algorithm>

#include "System/IO/File.hpp"
#include "System/IO/FileStream.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/StreamHelpers.hpp"

namespace Vantage {
std::filesystem::path NativePath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string Utf8Path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::vector<std::uint8_t> ReadFile(const std::string& utf8Path) {
    System::IO::FileStream file(utf8Path, System::IO::FileMode::Open, System::IO::FileAccess::Read);
    return ReadRest(file);
}

std::vector<std::uint8_t> ReadRest(System::IO::Stream& stream) {
    const std::int64_t expected =
        stream.getCanSeekProperty() ? stream.getLengthProperty() - stream.getPositionProperty() : 4096;
    // The spare byte lets the read that finds the end do so without growing the buffer.
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(std::max<std::int64_t>(expected, 0)) + 1);
    std::size_t size = 0;
    while (const int count = stream.Read(bytes.data() + size, 0, OneTransfer(bytes.size() - size))) {
        size += static_cast<std::size_t>(count);
        if (size == bytes.size()) bytes.resize(2 * size);
    }
    bytes.resize(size);
    return bytes;
}

static void ReplaceFileContents(const std::string& path, std::span<const std::byte> bytes) {
    System::IO::FileStream file(path, System::IO::FileMode::Create, System::IO::FileAccess::Write);
    WriteAll(file, bytes);
    file.Close();
}
}  // namespace Vantage

namespace System::IO {
bool File::Exists(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(Vantage::NativePath(path), error);
}

std::string File::ReadAllText(const std::string& path) {
    FileStream file(path, FileMode::Open, FileAccess::Read);
    return StreamReader(&file).ReadToEnd();
}

std::vector<std::uint8_t> File::ReadAllBytes(const std::string& path) { return Vantage::ReadFile(path); }

void File::WriteAllText(const std::string& path, const std::string& text) {
    Vantage::ReplaceFileContents(path, std::as_bytes(std::span(text)));
}

void File::WriteAllBytes(const std::string& path, const std::vector<std::uint8_t>& bytes) {
    Vantage::ReplaceFileContents(path, std::as_bytes(std::span(bytes)));
}
}  // namespace System::IO
