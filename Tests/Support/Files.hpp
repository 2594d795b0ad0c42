#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8 strings, as in the library.
namespace Tests {
/// A path in the source tree, such as "Tests/Reference/math.tsv".
std::string SourcePath(std::string_view relative);
/// A path in the build tree, such as "Samples/07_Camera".
std::string BuildPath(std::string_view relative);
/// A path among other people's files, such as "corpus/images". Only for tests tagged [external].
std::string ExternalPath(std::string_view relative);

std::string ReadText(const std::string& path);
std::vector<std::uint8_t> ReadBytes(const std::string& path);
/// The rows of a tab-separated file, without its comments.
std::vector<std::vector<std::string>> ReadTable(const std::string& path);

/// An empty folder that is removed at the end of the scope.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] std::string Path(std::string_view relative = {}) const;
    /// Writes a file, making any folders on the way, and returns its path.
    std::string Write(std::string_view relative, std::string_view contents) const;
    std::string Write(std::string_view relative, const std::vector<std::uint8_t>& contents) const;

private:
    std::string path_;
};
}  // namespace Tests
