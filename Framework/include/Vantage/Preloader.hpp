#pragma once
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "System/TimeSpan.hpp"

namespace Vantage {
/// Fills a manager's cache in the background, for a loading screen. Worker threads read and decode; Update, on the
/// game's thread, hands the results to the device. Afterwards Load returns the assets at once.
class Preloader {
public:
    /// Throws ObjectDisposedException, as do Add, Update and Finish, once the manager is disposed or gone.
    explicit Preloader(Xna::Content::ContentManager& content);
    Preloader(const Preloader&) = delete;
    Preloader& operator=(const Preloader&) = delete;
    /// Abandons what is unfinished, waiting only for the files being decoded at that moment.
    ~Preloader();

    /// Starts on an asset. Throws ContentLoadException at once if it has no file.
    template <class T>
    void Add(const std::string& assetName, const AssetOptions<T>& options = {}) {
        Enqueue(assetName, Detail::AssetOf<T>(options));
    }

    /// Finishes the assets that are ready until the time is spent, though at least one, and returns getIsDone(). Throws
    /// ContentLoadException for a broken asset, which then counts as finished; call again to go on with the others.
    bool Update(System::TimeSpan budget = System::TimeSpan::FromMilliseconds(8));
    /// Waits for everything, helping to decode. Throws as Update does.
    void Finish();

    /// The share of the added assets that are finished, from 0 to 1. It is 1 when none were added.
    [[nodiscard]] float getProgress() const;
    /// Whether every added asset is finished.
    [[nodiscard]] bool getIsDone() const { return finished_ == added_; }

private:
    void Enqueue(const std::string& name, const Detail::Asset& kind);
    bool FinishOne(bool wait);

    class Workers;
    std::shared_ptr<Detail::AssetStore> store_;
    std::unique_ptr<Workers> workers_;
    int added_ = 0;
    int finished_ = 0;
};
}  // namespace Vantage
