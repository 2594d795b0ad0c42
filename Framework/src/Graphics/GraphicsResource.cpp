#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"

#include "Graphics/Device.hpp"

namespace Microsoft::Xna::Framework::Graphics {
using namespace Vantage::Detail;

GraphicsResource::GraphicsResource(std::shared_ptr<Resource> resource) : resource_(std::move(resource)) {
    GraphicsDevice& device = resource_->getDevice()->Owner;
    device.ResourceCreated.Raise(&device, ResourceCreatedEventArgs(this));
}

GraphicsResource::GraphicsResource(const GraphicsResource& other)
    : Object(other), IDisposable(other), Disposing(other.Disposing), resource_(Access::Share<Resource>(other)) {}

GraphicsResource& GraphicsResource::operator=(const GraphicsResource& other) {
    if (this != &other) *this = GraphicsResource(other);
    return *this;
}

GraphicsDevice* GraphicsResource::getGraphicsDeviceProperty() const {
    return getIsDisposedProperty() ? nullptr : &resource_->getDevice()->Owner;
}

bool GraphicsResource::getIsDisposedProperty() const { return !resource_ || !resource_->getDevice(); }

std::string GraphicsResource::getNameProperty() const { return resource_ ? resource_->Name : std::string(); }

void GraphicsResource::setNameProperty(const std::string& value) {
    Access::Get<Resource>(*this, "GraphicsResource::Name").Name = value;
}

System::Object* GraphicsResource::getTagProperty() const { return resource_ ? resource_->Tag : nullptr; }

void GraphicsResource::setTagProperty(System::Object* value) {
    Access::Get<Resource>(*this, "GraphicsResource::Tag").Tag = value;
}

std::string GraphicsResource::ToString() const {
    if (!resource_) return "an empty handle";
    return resource_->Name.empty() ? resource_->Kind : resource_->Name;
}

void GraphicsResource::Dispose() { Dispose(true); }

void GraphicsResource::Dispose(bool /*disposing*/) {
    if (getIsDisposedProperty()) return;
    const std::shared_ptr<Resource> resource = Access::Share<Resource>(*this);
    resource->getDevice()->RequireOwnThread();
    resource->RequireDisposable();
    Disposing.Raise(this, System::EventArgs::Empty);
    resource->Release();
}
}  // namespace Microsoft::Xna::Framework::Graphics
