#pragma once
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace Vantage::Detail {
using Extensions = std::span<const std::string_view>;

struct FoundFile {
    std::string Name;  ///< As asked for, tidied, with the extension that matched.
    std::string Path;  ///< Absolute, and spelled as on disk.
};

/// Finds files under a content root as Windows would, on any file system. Safe to use from several threads.
class FileFinder {
public:
    /// A relative root is looked for beside the executable, then in the present working directory.
    explicit FileFinder(std::string_view root);

    /// Tries the name as given, then with each extension appended. An exact match wins over one in another letter case.
    /// Throws IOException if the best that there is are several files that differ only by case.
    std::optional<FoundFile> Find(std::string_view name, Extensions extensions);

    /// The paths at which Find looks first, one for each place that the root may be.
    [[nodiscard]] std::vector<std::string> PlacesFor(std::string_view name) const;

    /// For a name that Find did not find: what may have been meant, and what was tried.
    std::string ExplainMissing(std::string_view name, Extensions extensions);

private:
    struct Entry {
        std::string Name;
        bool IsFolder;
    };
    struct Listing {
        std::filesystem::file_time_type Time;
        std::multimap<std::string, Entry> Entries;  // By folded name.
    };

    const Listing& List(const std::string& folder);
    std::vector<std::string> FindFolders(const std::string& base, const std::filesystem::path& relative);
    std::optional<FoundFile> FindListed(const std::string& base, const std::string& name, Extensions suffixes);
    std::vector<std::string> NamesUnderRoot();

    std::string rootName_;  // For messages.
    std::string root_;      // From each of the bases.
    std::vector<std::string> bases_;
    std::mutex mutex_;
    std::map<std::string, Listing> listings_;
};
}  // namespace Vantage::Detail
