#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace Vantage {
namespace Detail {
class AssetSources;
}

/// A file that an AssetLoader reads. Hot reload watches it, and every file opened through it.
class AssetFile {
public:
    /// Files and assets may refer to one another this many levels deep.
    static constexpr int MaxReferenceDepth = 32;
    /// The size of the largest file that getBytes reads.
    static constexpr std::size_t MaxSize = std::size_t{1} << 30;

    /// The file's name under the content root, with forward slashes and its extension: "Maps/island.tmx".
    [[nodiscard]] const std::string& getName() const { return name_; }
    /// Where the file is on disk, in UTF-8. Empty if an override of ContentManager::OpenStream supplied the bytes.
    [[nodiscard]] const std::string& getPath() const { return path_; }
    /// Whether the name ends in, say, ".png", in any letter case.
    [[nodiscard]] bool HasExtension(std::string_view extension) const;

    /// The whole file, read on first use and kept while this object lives. Throws if it is unreadable or too large.
    std::span<const std::uint8_t> getBytes();
    /// The same as UTF-8 text, without any byte-order mark. Throws for UTF-16.
    std::string_view getText();

    /// Turns a path that this file gives, relative to itself, into a name for ContentManager::Load.
    [[nodiscard]] std::string Resolve(std::string_view reference) const;

    ///@{
    /// Finds a file by a path relative to this one, as given or with one of the extensions, in any letter case and
    /// with either slash. If there is none, Open throws and TryOpen returns nothing. Both throw past
    /// MaxReferenceDepth, which is what ends a cycle of references.
    [[nodiscard]] AssetFile Open(std::string_view reference, std::span<const std::string_view> extensions = {}) const;
    [[nodiscard]] std::optional<AssetFile> TryOpen(std::string_view reference,
                                                   std::span<const std::string_view> extensions = {}) const;
    ///@}
    /// The same as Open, for a name that is relative to the content root.
    [[nodiscard]] AssetFile OpenAsset(std::string_view assetName,
                                      std::span<const std::string_view> extensions = {}) const;

private:
    friend Detail::AssetSources;
    AssetFile() = default;
    [[nodiscard]] std::optional<AssetFile> Find(std::string_view name,
                                                std::span<const std::string_view> extensions) const;

    std::shared_ptr<Detail::AssetSources> sources_;
    std::string name_;
    std::string path_;
    int depth_ = 0;
    std::optional<std::vector<std::uint8_t>> bytes_;
};
}  // namespace Vantage
