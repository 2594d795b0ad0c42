#pragma once
#include "System/EventArgs.hpp"
#include "System/Object.hpp"

namespace Microsoft::Xna::Framework::Graphics {
/// Tells of a new resource.
class ResourceCreatedEventArgs : public System::EventArgs {
public:
    /// Borrows the resource.
    explicit ResourceCreatedEventArgs(System::Object* resource) : resource_(resource) {}
    /// A GraphicsResource, valid while the event is being raised.
    [[nodiscard]] System::Object* getResourceProperty() const { return resource_; }

private:
    System::Object* resource_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
