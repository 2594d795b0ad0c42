#include "Vantage/HotReload.hpp"

#include <algorithm>
#include <cstdio>

#include "Content/AssetStore.hpp"
#include "Platform/Upkeep.hpp"

namespace Vantage {
class HotReload::Watcher {
public:
    Watcher(std::shared_ptr<Detail::AssetStore> store, ErrorHandler onError)
        : store_(std::move(store)), onError_(std::move(onError)) {}

    int ReloadChanged() {
        const int before = ReloadCount;
        const auto assets = store_->getAssets();  // A copy, since reloading one may load others.
        for (const auto& asset : assets) {
            if (!store_->IsOpen() || !NeedsReload(*asset)) continue;
            try {
                store_->Reload(*asset);
                ++ReloadCount;
            } catch (const Xna::Content::ContentLoadException& error) {
                Report(error);
            }
        }
        return ReloadCount - before;
    }

    int ReloadCount = 0;

private:
    static bool NeedsReload(const Detail::CachedAsset& asset) {
        return !asset.Value->IsDisposed() && asset.Sources->HasChanged();
    }

    /// One change brings a look at everything, so that files which were saved together change on the same frame.
    void LookAtSome() {
        const auto& assets = store_->getAssets();
        for (std::size_t left = std::min<std::size_t>(assets.size(), AssetsPerUpdate); left > 0; --left) {
            next_ = (next_ + 1) % assets.size();
            if (NeedsReload(*assets[next_])) {
                ReloadChanged();
                return;
            }
        }
    }

    void Report(const Xna::Content::ContentLoadException& error) const {
        if (onError_) {
            onError_(error);
        } else {
            std::fprintf(stderr, "Hot reload kept the old asset. %s\n", error.what());
        }
    }

    std::shared_ptr<Detail::AssetStore> store_;
    ErrorHandler onError_;
    std::size_t next_ = 0;
    Platform::Upkeep upkeep_{[this](System::TimeSpan) { LookAtSome(); }};
};

HotReload::HotReload(Xna::Content::ContentManager& content, ErrorHandler onError)
    : watcher_(std::make_unique<Watcher>(Detail::AssetStore::Of(content, "HotReload"), std::move(onError))) {}

HotReload::~HotReload() = default;

int HotReload::ReloadChanged() { return watcher_->ReloadChanged(); }

int HotReload::getReloadCount() const { return watcher_->ReloadCount; }
}  // namespace Vantage
