#pragma once
#include <memory>
#include <string>

#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/IDisposable.hpp"
#include "System/Object.hpp"

namespace Vantage::Detail {
class Resource;
struct Access;
}  // namespace Vantage::Detail

namespace Microsoft::Xna::Framework::Graphics {
class GraphicsDevice;

/// A shared handle to something that a device owns. Copies refer to the same resource, which is freed with the last
/// of them. A handle may outlive its device: it is then safe to destroy, and throws ObjectDisposedException if used.
class GraphicsResource : public System::Object, public System::IDisposable {
public:
    /// Null if the handle is empty or the device has gone.
    [[nodiscard]] GraphicsDevice* getGraphicsDeviceProperty() const;
    /// True if the handle is empty, or the resource or its device has been disposed.
    [[nodiscard]] bool getIsDisposedProperty() const;
    ///@{
    /// A name for error messages.
    [[nodiscard]] std::string getNameProperty() const;
    void setNameProperty(const std::string& value);
    ///@}
    ///@{
    /// Anything that the game wants to attach. It is borrowed.
    [[nodiscard]] System::Object* getTagProperty() const;
    void setTagProperty(System::Object* value);
    ///@}
    /// The name, or failing that the kind of resource.
    [[nodiscard]] std::string ToString() const;

    /// Frees the resource now, for every copy of the handle. A second call does nothing.
    void Dispose() override;
    /// True if both handles refer to the same resource.
    bool operator==(const GraphicsResource& other) const { return resource_ == other.resource_; }

    /// Raised when Dispose is called on this handle, before anything is freed.
    System::EventHandler<System::EventArgs> Disposing;

protected:
    ///@{
    /// Handles are made and copied through their own types.
    GraphicsResource() = default;
    explicit GraphicsResource(std::shared_ptr<Vantage::Detail::Resource> resource);
    GraphicsResource(const GraphicsResource& other);
    GraphicsResource(GraphicsResource&&) noexcept = default;
    GraphicsResource& operator=(const GraphicsResource& other);
    GraphicsResource& operator=(GraphicsResource&&) noexcept = default;
    ///@}

    /// Does the work of Dispose().
    virtual void Dispose(bool disposing);

private:
    friend struct Vantage::Detail::Access;
    std::shared_ptr<Vantage::Detail::Resource> resource_;
};
}  // namespace Microsoft::Xna::Framework::Graphics
