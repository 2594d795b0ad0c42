#include "Content/FileFinder.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "Content/Names.hpp"
#include "Platform/Paths.hpp"
#include "System/Files.hpp"
#include "System/IO/IOException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
namespace fs = std::filesystem;

namespace {
std::string Under(std::string_view folder, std::string_view name) {
    return Utf8Path((NativePath(folder) / NativePath(name)).lexically_normal());
}

std::string_view LastPart(std::string_view name) { return name.substr(name.rfind('/') + 1); }

/// The nearest of the names that could be loaded, or else a file that is only of the wrong type.
std::string Suggest(const std::string& name, Extensions extensions, const std::vector<std::string>& files) {
    const std::string wanted = FoldCase(name);
    const std::size_t allowed = std::clamp<std::size_t>(LastPart(wanted).size() / 2, 1, 3);
    std::size_t best = allowed + 1;
    std::string suggestion;
    const auto consider = [&](std::string_view candidate) {
        const std::string folded = FoldCase(candidate);
        std::size_t distance = LastPart(folded) == LastPart(wanted) ? 1 : best;  // Right name, wrong folder.
        if (folded.size() < wanted.size() + best && wanted.size() < folded.size() + best) {
            distance = std::min(distance, EditDistance(folded, wanted));
        }
        if (distance < best) {
            best = distance;
            suggestion = Join(" Did you mean \"", candidate, "\"?");
        }
    };
    for (const std::string& file : files) {
        const std::size_t dot = std::min(file.rfind('.'), file.size());
        const std::string stem = file.substr(0, dot);
        if (extensions.empty() || std::count(extensions.begin(), extensions.end(), FoldCase(file.substr(dot))) > 0) {
            if (!extensions.empty()) consider(stem);
            consider(file);
        } else if (FoldCase(stem) == wanted) {
            return Join(" There is \"", file, "\", but not in a format that is tried.");
        }
    }
    return suggestion;
}
}  // namespace

FileFinder::FileFinder(std::string_view root)
    : rootName_(TidyName(root)), root_(rootName_), bases_{Under(Platform::ExecutableFolder(), "")} {
    std::error_code error;
    if (NativePath(root_).is_absolute() && fs::is_directory(NativePath(root_), error)) {
        bases_ = {Under(std::exchange(root_, ""), "")};  // The folders above it, which may be huge, are never listed.
        return;
    }
    const std::string working = Under(Utf8Path(fs::current_path(error)), "");
    if (!error && working != bases_[0]) bases_.push_back(working);
}

std::optional<FoundFile> FileFinder::Find(std::string_view name, Extensions extensions) {
    const std::string tidy = TidyName(name);
    std::vector<std::string_view> suffixes{""};
    suffixes.insert(suffixes.end(), extensions.begin(), extensions.end());

    const std::scoped_lock lock(mutex_);
    for (const std::string& base : bases_) {
        if (auto found = FindListed(base, tidy, suffixes)) return found;
    }
    // A file may be newer than its folder's time can show, or in a folder that cannot be listed, or have its accents
    // encoded in a way that only the file system knows to be the same.
    for (const std::string& place : PlacesFor(tidy)) {
        for (const std::string_view suffix : suffixes) {
            std::error_code error;
            if (fs::is_regular_file(NativePath(Join(place, suffix)), error))
                return FoundFile{Join(tidy, suffix), Join(place, suffix)};
        }
    }
    return std::nullopt;
}

std::vector<std::string> FileFinder::PlacesFor(std::string_view name) const {
    std::vector<std::string> places;
    for (const std::string& base : bases_) places.push_back(Under(base, Under(root_, TidyName(name))));
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

std::string FileFinder::ExplainMissing(std::string_view name, Extensions extensions) {
    std::string text = rootName_.empty() ? "." : Join(" under \"", rootName_, "\".");
    text += Suggest(TidyName(name), extensions, NamesUnderRoot());
    std::string_view joint = " Tried \"";
    for (const std::string& place : PlacesFor(name)) text += Join(std::exchange(joint, " and \""), place, "\"");
    joint = ", as given and with ";
    for (const std::string_view extension : extensions) text += Join(std::exchange(joint, " "), extension);
    return text;
}

const FileFinder::Listing& FileFinder::List(const std::string& folder) {
    const fs::path path = NativePath(folder);
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    const auto [at, isNew] = listings_.try_emplace(folder);
    Listing& listing = at->second;
    if (!isNew && listing.Time == time) return listing;

    listing = {time, {}};
    for (fs::directory_iterator entry(path, error); !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code brokenLink;
        const bool isFolder = entry->is_directory(brokenLink);
        if (!isFolder && !entry->is_regular_file(brokenLink)) continue;
        const std::string name = Utf8Path(entry->path().filename());
        listing.Entries.emplace(FoldCase(name), Entry{name, isFolder});
    }
    return listing;
}

/// Every folder that the path names when case is ignored, each ending in a slash.
std::vector<std::string> FileFinder::FindFolders(const std::string& base, const fs::path& relative) {
    std::vector<std::string> folders{Under(base, Utf8Path(relative.root_path()))};
    for (const fs::path& part : relative.relative_path()) {
        const std::string name = Utf8Path(part);
        if (name.empty() || name == ".") continue;
        std::vector<std::string> inner;
        for (const std::string& folder : folders) {
            const auto [first, last] = List(folder).Entries.equal_range(FoldCase(name));
            for (auto entry = first; entry != last; ++entry) {
                if (entry->second.IsFolder) inner.push_back(Join(folder, entry->second.Name, "/"));
            }
            std::error_code error;
            if (first == last && fs::is_directory(NativePath(folder + name), error))
                inner.push_back(Under(folder, name + "/"));
        }
        folders = std::move(inner);
    }
    return folders;
}

std::optional<FoundFile> FileFinder::FindListed(const std::string& base, const std::string& name, Extensions suffixes) {
    const std::string rooted = Under(root_, name);
    const std::string exact = Under(base, rooted);
    const std::string wanted = FoldCase(LastPart(rooted));

    std::vector<std::vector<std::string>> matches(suffixes.size());
    for (const std::string& folder : FindFolders(base, NativePath(rooted).parent_path())) {
        const Listing& listing = List(folder);
        for (std::size_t i = 0; i < suffixes.size(); ++i) {
            const auto [first, last] = listing.Entries.equal_range(wanted + FoldCase(suffixes[i]));
            for (auto entry = first; entry != last; ++entry) {
                if (!entry->second.IsFolder) matches[i].push_back(folder + entry->second.Name);
            }
        }
    }
    for (std::size_t i = 0; i < suffixes.size(); ++i) {
        for (const std::string& path : matches[i]) {
            if (path == Join(exact, suffixes[i])) return FoundFile{Join(name, suffixes[i]), path};
        }
    }
    for (std::size_t i = 0; i < suffixes.size(); ++i) {
        if (matches[i].size() == 1) return FoundFile{Join(name, suffixes[i]), matches[i][0]};
        if (matches[i].empty()) continue;
        std::sort(matches[i].begin(), matches[i].end());
        throw System::IO::IOException(Join("\"", matches[i][0], "\" and \"", matches[i][1],
                                           "\" differ only by case; spell the name exactly, or remove one"));
    }
    return std::nullopt;
}

std::vector<std::string> FileFinder::NamesUnderRoot() {
    constexpr std::size_t mostFolders = 500;  // The root may be a whole disk, or hold a link to itself.
    const std::scoped_lock lock(mutex_);
    std::deque<FoundFile> folders;
    for (const std::string& base : bases_) {
        for (const std::string& root : FindFolders(base, NativePath(root_))) {
            if (folders.empty() || folders.back().Path != root) folders.push_back({"", root});
        }
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        for (const auto& [folded, entry] : List(folders[i].Path).Entries) {
            if (entry.IsFolder) {
                folders.push_back({Join(folders[i].Name, entry.Name, "/"), Join(folders[i].Path, entry.Name, "/")});
            } else {
                names.push_back(folders[i].Name + entry.Name);
            }
        }
    }
    return names;
}
}  // namespace Vantage::Detail
