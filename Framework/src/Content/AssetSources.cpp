#include "Content/AssetSources.hpp"

#include <algorithm>

#include "System/Files.hpp"

namespace Vantage::Detail {
AssetFile AssetSources::OpenFile(FoundFile found, int depth) {
    Watch(found.Path);
    AssetFile file;
    file.sources_ = shared_from_this();
    file.name_ = std::move(found.Name);
    file.path_ = std::move(found.Path);
    file.depth_ = depth;
    return file;
}

AssetFile AssetSources::OpenBytes(std::string name, std::vector<std::uint8_t> bytes) {
    AssetFile file;
    file.sources_ = shared_from_this();
    file.name_ = std::move(name);
    file.bytes_ = std::move(bytes);
    return file;
}

void AssetSources::Watch(const std::string& path) {
    const std::filesystem::path native = NativePath(path);
    files_.emplace(native, StampOf(native));
}

void AssetSources::WatchFor(std::string_view name, Extensions extensions) {
    for (const std::string& place : finder_->PlacesFor(name)) {
        Watch(place);
        for (const std::string_view extension : extensions) Watch(place + std::string(extension));
    }
}

void AssetSources::Merge(const AssetSources& other) { files_.insert(other.files_.begin(), other.files_.end()); }

bool AssetSources::HasChanged() const {
    return std::any_of(files_.begin(), files_.end(),
                       [](const auto& file) { return StampOf(file.first) != file.second; });
}

void AssetSources::AcceptChanges() {
    for (auto& [path, stamp] : files_) stamp = StampOf(path);
}

AssetSources::Stamp AssetSources::StampOf(const std::filesystem::path& path) {
    std::error_code missing;  // Each call then gives a fixed value that no real file has.
    return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}
}  // namespace Vantage::Detail
