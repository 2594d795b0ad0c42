#include "Support/Files.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace Tests {
static std::filesystem::path NativePath(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

static std::string Below(std::string folder, std::string_view relative) {
    return relative.empty() ? folder : folder.append("/").append(relative);
}

std::string SourcePath(std::string_view relative) { return Below(SOURCE_FOLDER, relative); }
std::string BuildPath(std::string_view relative) { return Below(BUILD_FOLDER, relative); }
std::string ExternalPath(std::string_view relative) { return Below(EXTERNAL_FOLDER, relative); }

std::string ReadText(const std::string& path) {
    const std::ifstream file(NativePath(path), std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::uint8_t> ReadBytes(const std::string& path) {
    const std::string text = ReadText(path);
    return {text.begin(), text.end()};
}

std::vector<std::vector<std::string>> ReadTable(const std::string& path) {
    std::vector<std::vector<std::string>> rows;
    std::istringstream lines(ReadText(path));
    for (std::string line; std::getline(lines, line);) {
        if (line.empty() || line[0] == '#') continue;
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
    }
    return rows;
}

TemporaryFolder::TemporaryFolder() {
    const std::u8string parent = std::filesystem::temp_directory_path().generic_u8string();
    do {
        path_ = Below({parent.begin(), parent.end()}, "vantage-test-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(NativePath(path_)));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(NativePath(path_), ignored);
}

std::string TemporaryFolder::Path(std::string_view relative) const { return Below(path_, relative); }

std::string TemporaryFolder::Write(std::string_view relative, std::string_view contents) const {
    std::string path = Path(relative);
    std::filesystem::create_directories(NativePath(path).parent_path());
    std::ofstream(NativePath(path), std::ios::binary) << contents;
    return path;
}

std::string TemporaryFolder::Write(std::string_view relative, const std::vector<std::uint8_t>& contents) const {
    return Write(relative, std::string(contents.begin(), contents.end()));
}
}  // namespace Tests
