#pragma once
#include "Microsoft/Xna/Framework/Content/ContentManager.hpp"
#include "Microsoft/Xna/Framework/Graphics/IGraphicsDeviceService.hpp"
#include "Support/Files.hpp"

namespace Tests {
/// What a ContentManager needs in place of a Game. Assets that are not graphics load with no device.
class ContentServices final : public System::IServiceProvider, public Vantage::Xna::Graphics::IGraphicsDeviceService {
public:
    explicit ContentServices(Vantage::Xna::Graphics::GraphicsDevice* device = nullptr) : device_(device) {}

    [[nodiscard]] void* GetService(const std::type_info& type) const override {
        return type == typeid(IGraphicsDeviceService) ? service_ : nullptr;
    }
    [[nodiscard]] Vantage::Xna::Graphics::GraphicsDevice* getGraphicsDeviceProperty() const override { return device_; }

private:
    Vantage::Xna::Graphics::GraphicsDevice* device_;
    IGraphicsDeviceService* service_ = this;
};

/// A manager whose root is an empty temporary folder.
struct TestContent {
    explicit TestContent(Vantage::Xna::Graphics::GraphicsDevice* device = nullptr) : Services(device) {}

    TemporaryFolder Folder;
    ContentServices Services;
    Vantage::Xna::Content::ContentManager Content{&Services, Folder.Path()};
};
}  // namespace Tests
