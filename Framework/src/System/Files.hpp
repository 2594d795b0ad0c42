#pragma once
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "System/IO/FileAccess.hpp"
#include "System/IO/FileMode.hpp"
#include "System/IO/Stream.hpp"

namespace Vantage {
/// Paths are UTF-8 everywhere, whatever the system's code page.
std::filesystem::path NativePath(std::string_view utf8);
/// With forward slashes on every system.
std::string Utf8Path(const std::filesystem::path& path);
/// With forward slashes, and with no "." or needless "..".
std::string TidyName(std::string_view name);
/// The tidy name of a file that another one refers to, by a path that is relative to its own folder or absolute.
std::string ResolveReference(std::string_view namingFile, std::string_view reference);

/// Says whether the file exists, or throws the reason why FileStream could not open it in this way.
bool CheckBeforeOpening(const std::string& name, System::IO::FileMode mode, System::IO::FileAccess access);

/// Throws FileNotFoundException, DirectoryNotFoundException or IOException.
std::vector<std::uint8_t> ReadFile(const std::string& utf8Path);
/// All that is left of a stream.
std::vector<std::uint8_t> ReadRest(System::IO::Stream& stream);
}  // namespace Vantage
