#include "System/Files.hpp"

#include <algorithm>

#include "System/IO/DirectoryNotFoundException.hpp"
#include "System/IO/File.hpp"
#include "System/IO/FileNotFoundException.hpp"
#include "System/IO/FileStream.hpp"
#include "System/IO/StreamReader.hpp"
#include "System/StreamHelpers.hpp"

namespace Vantage {
std::filesystem::path NativePath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string Utf8Path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string TidyName(std::string_view name) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return Utf8Path(NativePath(slashed).lexically_normal());
}

std::string ResolveReference(std::string_view namingFile, std::string_view reference) {
    return TidyName(Utf8Path(NativePath(namingFile).parent_path() / NativePath(TidyName(reference))));
}

bool CheckBeforeOpening(const std::string& name, System::IO::FileMode mode, System::IO::FileAccess access) {
    using namespace System;
    using namespace System::IO;
    namespace fs = std::filesystem;
    const auto message = [&name](const char* problem) { return Join("Cannot open \"", name, "\": ", problem); };
    if (name.empty() || name.find('\0') != std::string::npos) throw ArgumentException(message("it is not a path."));
    if (access == FileAccess::Read && mode != FileMode::Open && mode != FileMode::OpenOrCreate) {
        throw ArgumentException(message("this FileMode writes, so it needs FileAccess::Write."));
    }
    if (mode == FileMode::Append && access != FileAccess::Write) {
        throw ArgumentException(message("FileMode::Append goes only with FileAccess::Write."));
    }

    const fs::path path = NativePath(name);
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::status_known(status)) throw IOException(message(error.message().c_str()));
    if (fs::is_directory(status)) throw IOException(message("it is a folder, not a file."));
    if (fs::exists(status)) {
        if (mode == FileMode::CreateNew) throw IOException(message("it exists. FileMode::Create would replace it."));
        return true;
    }
    if (path.has_parent_path() && !fs::is_directory(path.parent_path(), error)) {
        throw DirectoryNotFoundException(message("its folder does not exist."));
    }
    if (mode == FileMode::Open || mode == FileMode::Truncate) throw FileNotFoundException(message("no such file."));
    return false;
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
