#pragma once
#include <functional>
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/Content/ContentLoadException.hpp"
#include "System/IDisposable.hpp"
#include "System/IO/Stream.hpp"
#include "System/IServiceProvider.hpp"
#include "Vantage/AudioLoaders.hpp"
#include "Vantage/Detail/Asset.hpp"
#include "Vantage/EffectLoader.hpp"
#include "Vantage/FontLoader.hpp"
#include "Vantage/TextureLoader.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class GraphicsDevice;
}

namespace Vantage {
namespace Detail {
class AssetStore;

///@{
/// These take a blank asset, which says what type and options are wanted.
std::shared_ptr<Asset> LoadAsset(Xna::Content::ContentManager& content, const std::string& name, const Asset& kind);
std::unique_ptr<Asset> ReadAsset(Xna::Content::ContentManager& content, const std::string& name, const Asset& kind);
bool UnloadAsset(Xna::Content::ContentManager& content, const std::string& name, const Asset& kind);
///@}
}  // namespace Detail

/// The options that go with an asset type, such as TextureOptions for Texture2D.
template <class T>
using AssetOptions = typename Detail::OptionsOf<T>::Type;

/// ContentManager::Load with options. Assets are cached by file, type and options.
template <class T>
T Load(Xna::Content::ContentManager& content, const std::string& assetName, const AssetOptions<T>& options = {}) {
    return Detail::AssetOf<T>::ValueOf(*Detail::LoadAsset(content, assetName, Detail::AssetOf<T>(options)));
}

/// Drops one asset from the cache, and says whether it was there. Handles to it stay usable, its memory goes with the
/// last of them, and the next Load reads the file again.
template <class T>
bool Unload(Xna::Content::ContentManager& content, const std::string& assetName, const AssetOptions<T>& options = {}) {
    return Detail::UnloadAsset(content, assetName, Detail::AssetOf<T>(options));
}

/// The device of the manager's IGraphicsDeviceService. Throws InvalidOperationException if there is none yet.
Xna::Graphics::GraphicsDevice& GetGraphicsDevice(const Xna::Content::ContentManager& content);
}  // namespace Vantage

namespace Microsoft::Xna::Framework::Content {
/// Loads assets by name from plain files, and keeps them so that each is loaded once. Use it on the game's thread.
class ContentManager : public System::IDisposable {
public:
    /// Borrows the services, in which it finds the graphics device. Throws ArgumentNullException if they are null.
    explicit ContentManager(System::IServiceProvider* serviceProvider, const std::string& rootDirectory = "");
    ContentManager(const ContentManager&) = delete;
    ContentManager& operator=(const ContentManager&) = delete;
    ~ContentManager() override;

    /// The services given to the constructor.
    [[nodiscard]] System::IServiceProvider* getServiceProviderProperty() const { return services_; }
    ///@{
    /// The folder that names are relative to. A relative one is looked for beside the executable, then in what was the
    /// working directory when it was set.
    [[nodiscard]] const std::string& getRootDirectoryProperty() const { return root_; }
    void setRootDirectoryProperty(const std::string& rootDirectory);
    ///@}

    /// Loads an asset, or returns it from the cache. The name may leave out the extension, and may have any letter case
    /// and either slash. Throws ContentLoadException if the file is missing or broken, ArgumentNullException for an
    /// empty name, and ObjectDisposedException after Dispose.
    template <class T>
    T Load(const std::string& assetName) {
        return Vantage::Load<T>(*this, assetName);
    }

    /// Empties the cache. Handles that the game still holds stay usable.
    virtual void Unload();
    /// Unloads, and refuses all later use.
    void Dispose() override { Dispose(true); }

protected:
    /// Does the work of Dispose.
    virtual void Dispose(bool disposing);

    /// Opens an asset's own file. Load reads through this, so an override can supply the bytes from an archive. Throws
    /// ContentLoadException if there is no such file.
    virtual std::unique_ptr<System::IO::Stream> OpenStream(const std::string& assetName);

    /// Loads an asset afresh, without caching it. If it is disposable, the callback is given a handle to it.
    template <class T>
    T ReadAsset(const std::string& assetName,
                const std::function<void(std::shared_ptr<System::IDisposable>)>& recordDisposableObject = nullptr) {
        using Typed = Vantage::Detail::AssetOf<T>;
        T asset = std::move(Typed::ValueOf(*Vantage::Detail::ReadAsset(*this, assetName, Typed())));
        if constexpr (std::is_base_of_v<System::IDisposable, T>) {
            if (recordDisposableObject) recordDisposableObject(std::make_shared<T>(asset));
        } else if constexpr (std::is_convertible_v<T, std::shared_ptr<System::IDisposable>>) {
            if (recordDisposableObject) recordDisposableObject(asset);
        }
        return asset;
    }

private:
    friend Vantage::Detail::AssetStore;

    System::IServiceProvider* services_;
    std::string root_;
    std::shared_ptr<Vantage::Detail::AssetStore> store_;
};
}  // namespace Microsoft::Xna::Framework::Content
