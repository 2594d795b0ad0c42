#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace System::IO {
/// Whole files, by UTF-8 path. Failures throw as FileStream's do.
class File {
public:
    File() = delete;

    /// Whether the path names a file rather than a folder or nothing.
    [[nodiscard]] static bool Exists(const std::string& path);
    /// The file's UTF-8 text, without a byte-order mark. Line endings are kept.
    [[nodiscard]] static std::string ReadAllText(const std::string& path);
    /// The file's bytes.
    [[nodiscard]] static std::vector<std::uint8_t> ReadAllBytes(const std::string& path);
    ///@{
    /// Makes the file, or replaces what it holds.
    static void WriteAllText(const std::string& path, const std::string& text);
    static void WriteAllBytes(const std::string& path, const std::vector<std::uint8_t>& bytes);
    ///@}
};
}  // namespace System::IO
