#include "Content/AssetStore.hpp"

#include <algorithm>

#include "Content/Names.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/Files.hpp"
#include "System/IO/FileStream.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/ScopedValue.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
using Xna::Content::ContentLoadException;

namespace {
/// Lets the store recognise its own stream when it comes back through the virtual OpenStream.
class FoundStream final : public System::IO::FileStream {
public:
    explicit FoundStream(FoundFile found)
        : FileStream(found.Path, System::IO::FileMode::Open, System::IO::FileAccess::Read), Found(std::move(found)) {}

    FoundFile Found;
};

std::string LoadCall(const std::string& name, const Asset& kind) {
    return Join("ContentManager::Load<", kind.getTypeName(), ">(\"", name, "\"): ");
}

std::string_view CauseOf(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) ? "there is not enough memory for it" : error.what();
}

/// What all the spellings of one asset's name have in common.
std::string FileKey(const LoadJob& job) {
    return job.File.getPath().empty() ? FoldCase(job.File.getName()) : job.File.getPath();
}
}  // namespace

const std::shared_ptr<AssetStore>& AssetStore::Of(const Xna::Content::ContentManager& manager, std::string_view call) {
    manager.store_->CheckOpen(call);
    return manager.store_;
}

void AssetStore::CheckOpen(std::string_view call) const {
    if (!manager_) throw System::ObjectDisposedException(Join(call, ": the ContentManager has been disposed."));
}

void AssetStore::SetRoot(std::string_view root) {
    finder_ = std::make_shared<FileFinder>(root);
    byName_.clear();
}

void AssetStore::Clear() {
    byName_.clear();
    byFile_.clear();
    assets_.clear();
}

void AssetStore::Close() {
    Clear();
    manager_ = nullptr;
}

std::shared_ptr<Asset> AssetStore::Load(const std::string& name, const Asset& kind) {
    if (const auto cached = Find(byName_, name, kind)) return cached->Value;
    LoadJob job = Locate(name, kind, finder_);
    if (const auto cached = FindByFile(job)) return cached->Value;
    job.Read();
    return Finish(job);
}

std::unique_ptr<Asset> AssetStore::LoadUncached(const std::string& name, const Asset& kind) {
    LoadJob job = Locate(name, kind, finder_);
    job.Read();
    RunFinisher(job);
    return std::move(job.Result);
}

bool AssetStore::Unload(const std::string& name, const Asset& kind) {
    try {
        if (Start(name, kind)) return false;
    } catch (const ContentLoadException&) {
        return false;  // It has no file, and was never loaded under this name.
    }
    return std::erase(assets_, Find(byName_, name, kind)) > 0;
}

void AssetStore::Reload(CachedAsset& cached) {
    cached.Sources->AcceptChanges();
    LoadJob job = Locate(cached.Name, *cached.Value, cached.Sources->getFinder());
    job.Read();
    // Should this fail, the cure may be in a file that the asset did not read before.
    const std::shared_ptr<AssetSources> watched = cached.Sources;
    watched->Merge(*job.Sources);
    const ScopedValue reloading(reloading_, watched.get());
    RunFinisher(job);
    try {
        cached.Value->Replace(*job.Result);
    } catch (const std::exception& error) {
        throw ContentLoadException(LoadCall(job.Name, *job.Result) + error.what(), std::current_exception());
    }
    cached.Sources = job.Sources;
}

std::optional<LoadJob> AssetStore::Start(const std::string& name, const Asset& kind) {
    if (Find(byName_, name, kind)) return std::nullopt;
    LoadJob job = Locate(name, kind, finder_);
    if (FindByFile(job)) return std::nullopt;
    return job;
}

std::shared_ptr<Asset> AssetStore::Finish(LoadJob& job) {
    if (const auto loadedMeanwhile = FindByFile(job)) return loadedMeanwhile->Value;
    RunFinisher(job);
    assets_.push_back(std::make_shared<CachedAsset>(CachedAsset{job.Name, std::move(job.Result), job.Sources}));
    byFile_.emplace(FileKey(job), assets_.back());
    if (job.Sources->getFinder() == finder_) byName_.emplace(job.Name, assets_.back());
    return assets_.back()->Value;
}

std::unique_ptr<System::IO::Stream> AssetStore::OpenStream(const std::string& name) {
    static constexpr std::string_view xnb[] = {".xnb"};
    const Search search = search_.Finder ? search_ : Search{finder_.get(), xnb};
    try {
        if (auto found = search.Finder->Find(name, search.Suffixes))
            return std::make_unique<FoundStream>(std::move(*found));
    } catch (const std::runtime_error& error) {
        throw ContentLoadException(error.what(), std::current_exception());
    }
    throw ContentLoadException("no such asset" + search.Finder->ExplainMissing(name, search.Suffixes));
}

std::shared_ptr<CachedAsset> AssetStore::Find(Index& index, const std::string& key, const Asset& kind) {
    for (auto [entry, last] = index.equal_range(key); entry != last;) {
        auto cached = entry->second.lock();
        if (cached && cached->Value->IsDisposed()) std::erase(assets_, std::exchange(cached, nullptr));
        if (cached && cached->Value->IsLike(kind)) return cached;
        entry = cached ? std::next(entry) : index.erase(entry);
    }
    return nullptr;
}

/// Finds the asset under another spelling of its name, and remembers this one.
std::shared_ptr<CachedAsset> AssetStore::FindByFile(const LoadJob& job) {
    auto cached = Find(byFile_, FileKey(job), *job.Result);
    if (cached && job.Sources->getFinder() == finder_) byName_.emplace(job.Name, cached);
    return cached;
}

LoadJob AssetStore::Locate(const std::string& name, const Asset& kind, const std::shared_ptr<FileFinder>& finder) {
    if (name.empty()) throw System::ArgumentNullException(LoadCall(name, kind) + "the name is empty.");
    const auto sources = std::make_shared<AssetSources>(finder);
    if (reloading_) reloading_->WatchFor(name, kind.getExtensions());
    const ScopedValue search(search_, Search{finder.get(), kind.getExtensions()});
    try {
        const std::unique_ptr<System::IO::Stream> stream = manager_->OpenStream(name);
        if (!stream) throw ContentLoadException("OpenStream returned null");
        const auto* own = dynamic_cast<const FoundStream*>(stream.get());
        return {name, kind.MakeLike(), sources,
                own ? sources->OpenFile(own->Found, 0) : sources->OpenBytes(TidyName(name), ReadRest(*stream))};
    } catch (const std::exception& error) {
        throw ContentLoadException(LoadCall(name, kind) + error.what(), std::current_exception());
    }
}

void AssetStore::RunFinisher(LoadJob& job) {
    const auto isSame = [&job](const LoadJob* other) {
        return other->Result->IsLike(*job.Result) && FileKey(*other) == FileKey(job);
    };
    try {
        if (job.Error) std::rethrow_exception(job.Error);
        if (std::any_of(finishing_.begin(), finishing_.end(), isSame)) {
            throw ContentLoadException("it is part of a cycle of assets that load one another");
        }
        if (finishing_.size() > AssetFile::MaxReferenceDepth) {
            throw ContentLoadException(
                Join("assets load one another more than ", AssetFile::MaxReferenceDepth, " deep"));
        }
        const ScopedValue chain(finishing_, finishing_);
        finishing_.push_back(&job);
        job.Result->Finish(*manager_);
    } catch (const std::exception& error) {
        const std::string& file = job.File.getPath().empty() ? job.File.getName() : job.File.getPath();
        throw ContentLoadException(Join(LoadCall(job.Name, *job.Result), "in \"", file, "\": ", CauseOf(error)),
                                   std::current_exception());
    }
}
}  // namespace Vantage::Detail
