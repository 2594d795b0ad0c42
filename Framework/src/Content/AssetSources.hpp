#pragma once
#include <filesystem>
#include <map>
#include <memory>

#include "Content/FileFinder.hpp"
#include "Vantage/AssetFile.hpp"

namespace Vantage::Detail {
/// The files that one asset was read from, and how each stood just before it was read.
class AssetSources : public std::enable_shared_from_this<AssetSources> {
public:
    explicit AssetSources(std::shared_ptr<FileFinder> finder) : finder_(std::move(finder)) {}

    [[nodiscard]] const std::shared_ptr<FileFinder>& getFinder() const { return finder_; }

    AssetFile OpenFile(FoundFile found, int depth);
    AssetFile OpenBytes(std::string name, std::vector<std::uint8_t> bytes);

    /// Watches the places where a missing file may turn up.
    void WatchFor(std::string_view name, Extensions extensions);
    /// Also watches the other's files.
    void Merge(const AssetSources& other);
    /// Whether any file has changed, appeared or gone. It allocates nothing.
    [[nodiscard]] bool HasChanged() const;
    /// Takes the files as they stand now to be unchanged.
    void AcceptChanges();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp StampOf(const std::filesystem::path& path);
    void Watch(const std::string& path);

    std::shared_ptr<FileFinder> finder_;
    std::map<std::filesystem::path, Stamp> files_;
};
}  // namespace Vantage::Detail
