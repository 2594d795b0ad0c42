#pragma once
#include <functional>
#include <memory>

#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"

namespace Vantage {
/// While this lives, a manager's assets follow their files: save an image, and the running game shows it through the
/// handles that it already has. A broken or half-written file keeps the old asset, and is reported once.
class HotReload {
public:
    /// Told of each reload that fails.
    using ErrorHandler = std::function<void(const Xna::Content::ContentLoadException&)>;

    /// The game loop looks at this many assets before each update, in turn.
    static constexpr int AssetsPerUpdate = 64;

    /// Covers what is already loaded too. With no handler, errors go to the standard error stream.
    explicit HotReload(Xna::Content::ContentManager& content, ErrorHandler onError = nullptr);
    HotReload(const HotReload&) = delete;
    HotReload& operator=(const HotReload&) = delete;
    ~HotReload();

    /// Looks at every asset now, without waiting for the game loop, and returns how many were reloaded.
    int ReloadChanged();
    /// How many reloads have succeeded. A game that derives something from an asset can watch this.
    [[nodiscard]] int getReloadCount() const;

private:
    class Watcher;
    std::unique_ptr<Watcher> watcher_;
};
}  // namespace Vantage
