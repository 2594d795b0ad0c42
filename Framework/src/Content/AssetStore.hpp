#pragma once
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "Content/LoadJob.hpp"
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"

namespace Vantage::Detail {
struct CachedAsset {
    std::string Name;
    std::shared_ptr<Asset> Value;
    std::shared_ptr<AssetSources> Sources;
};

/// A ContentManager's cache and its steps of loading. Preloaders and watchers share it, so it may outlive the manager,
/// closed and empty.
class AssetStore {
public:
    explicit AssetStore(Xna::Content::ContentManager& manager) : manager_(&manager) {}

    /// Throws ObjectDisposedException, naming the call, if the manager is disposed.
    static const std::shared_ptr<AssetStore>& Of(const Xna::Content::ContentManager& manager, std::string_view call);
    void CheckOpen(std::string_view call) const;
    [[nodiscard]] bool IsOpen() const { return manager_ != nullptr; }

    void SetRoot(std::string_view root);
    void Clear();
    void Close();

    /// Everything in the cache, each asset after those that it loaded.
    [[nodiscard]] const std::vector<std::shared_ptr<CachedAsset>>& getAssets() const { return assets_; }

    std::shared_ptr<Asset> Load(const std::string& name, const Asset& kind);
    std::unique_ptr<Asset> LoadUncached(const std::string& name, const Asset& kind);
    bool Unload(const std::string& name, const Asset& kind);
    /// Loads an asset again and replaces it in place. On failure it stays as it was, until its files change again.
    void Reload(CachedAsset& cached);

    /// Load in three steps, so that the second, LoadJob::Read, can run elsewhere. Start gives no job for an asset that
    /// is already in the cache.
    std::optional<LoadJob> Start(const std::string& name, const Asset& kind);
    std::shared_ptr<Asset> Finish(LoadJob& job);

    /// What ContentManager::OpenStream does unless it is overridden.
    std::unique_ptr<System::IO::Stream> OpenStream(const std::string& name);

private:
    /// An unloaded asset leaves expired pointers behind, which Find removes, as it does disposed assets.
    using Index = std::unordered_multimap<std::string, std::weak_ptr<CachedAsset>>;
    std::shared_ptr<CachedAsset> Find(Index& index, const std::string& key, const Asset& kind);
    std::shared_ptr<CachedAsset> FindByFile(const LoadJob& job);

    LoadJob Locate(const std::string& name, const Asset& kind, const std::shared_ptr<FileFinder>& finder);
    void RunFinisher(LoadJob& job);

    Xna::Content::ContentManager* manager_;  // Null once closed.
    std::shared_ptr<FileFinder> finder_;
    std::vector<std::shared_ptr<CachedAsset>> assets_;
    Index byName_;
    Index byFile_;
    std::vector<const LoadJob*> finishing_;  // The chain of assets that are loading one another.
    AssetSources* reloading_ = nullptr;      // Also watches the files of any new assets that a reload asks for.

    /// XNA's OpenStream takes only a name, so the rest of the question waits here.
    struct Search {
        FileFinder* Finder = nullptr;
        Extensions Suffixes;
    } search_;
};
}  // namespace Vantage::Detail
