#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"

#include "Content/AssetStore.hpp"
#include "Microsoft/Xna/Framework/Graphics/IGraphicsDeviceService.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/InvalidOperationException.hpp"

namespace Microsoft::Xna::Framework::Content {
using Vantage::Detail::AssetStore;

ContentManager::ContentManager(System::IServiceProvider* serviceProvider, const std::string& rootDirectory)
    : services_(serviceProvider), store_(std::make_shared<AssetStore>(*this)) {
    if (!services_) {
        throw System::ArgumentNullException(
            "ContentManager: the service provider is null. Pass &getServicesProperty().");
    }
    setRootDirectoryProperty(rootDirectory);
}

ContentManager::~ContentManager() { store_->Close(); }

void ContentManager::setRootDirectoryProperty(const std::string& rootDirectory) {
    store_->SetRoot(rootDirectory);
    root_ = rootDirectory;
}

void ContentManager::Unload() { AssetStore::Of(*this, "ContentManager::Unload")->Clear(); }

void ContentManager::Dispose(bool disposing) {
    if (disposing && store_->IsOpen()) Unload();
    store_->Close();
}

std::unique_ptr<System::IO::Stream> ContentManager::OpenStream(const std::string& assetName) {
    return store_->OpenStream(assetName);
}
}  // namespace Microsoft::Xna::Framework::Content

namespace Vantage {
Xna::Graphics::GraphicsDevice& GetGraphicsDevice(const Xna::Content::ContentManager& content) {
    using Service = Xna::Graphics::IGraphicsDeviceService;
    const auto* service = static_cast<Service*>(content.getServiceProviderProperty()->GetService(typeid(Service)));
    if (!service || !service->getGraphicsDeviceProperty()) {
        throw System::InvalidOperationException(
            "there is no graphics device yet. Make a GraphicsDeviceManager in the game's constructor, and load in "
            "LoadContent.");
    }
    return *service->getGraphicsDeviceProperty();
}

std::shared_ptr<Detail::Asset> Detail::LoadAsset(Xna::Content::ContentManager& content, const std::string& name,
                                                 const Asset& kind) {
    return AssetStore::Of(content, "ContentManager::Load")->Load(name, kind);
}

std::unique_ptr<Detail::Asset> Detail::ReadAsset(Xna::Content::ContentManager& content, const std::string& name,
                                                 const Asset& kind) {
    return AssetStore::Of(content, "ContentManager::ReadAsset")->LoadUncached(name, kind);
}

bool Detail::UnloadAsset(Xna::Content::ContentManager& content, const std::string& name, const Asset& kind) {
    return AssetStore::Of(content, "Vantage::Unload")->Unload(name, kind);
}
}  // namespace Vantage
