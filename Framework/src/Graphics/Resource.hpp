#pragma once
#include <memory>
#include <span>
#include <string>

#include "Graphics/Names.hpp"
#include "Microsoft/Xna/Framework/Graphics/GraphicsResource.hpp"
#include "Vantage/Detail/Elements.hpp"

namespace Vantage::Detail {
class Device;

/// What the copies of one GraphicsResource handle share. It holds OpenGL objects only while it has a device.
class Resource : public std::enable_shared_from_this<Resource> {
public:
    Resource(const Resource&) = delete;
    Resource& operator=(const Resource&) = delete;
    virtual ~Resource() = default;

    /// Makes a resource that the device frees if it goes first, and that any thread may drop.
    template <class State, class... Arguments>
    static std::shared_ptr<State> Make(Device& device, Arguments&&... arguments) {
        Prepare(device);
        std::shared_ptr<State> state(new State(device, std::forward<Arguments>(arguments)...), &Destroy);
        state->Register();
        return state;
    }

    /// Frees all that belongs to the device, and leaves it.
    void Release();
    /// Throws if the game may not dispose of the resource now.
    virtual void RequireDisposable() const {}
    /// Null once released.
    [[nodiscard]] Device* getDevice() const { return device_; }
    /// Throws ObjectDisposedException once released.
    Device& RequireDevice(const char* call) const;
    /// The kind, and the name if it has one, for a message.
    [[nodiscard]] std::string Describe() const;

    /// A handle that lives exactly as long as the resource, for the properties that return a pointer.
    template <class Handle>
    Handle* View();

    const char* Kind;
    std::string Name;
    System::Object* Tag = nullptr;

protected:
    Resource(Device& device, const char* kind) : Kind(kind), device_(&device) {}
    /// The context is current, and no sprites are waiting.
    virtual void Free() = 0;

private:
    static void Prepare(Device& device);
    static void Destroy(Resource* resource) noexcept;
    void Register();

    Device* device_;
    std::unique_ptr<GraphicsResource> view_;
};

/// The way from public handles to what lies behind them.
struct Access {
    static Device& Of(const GraphicsDevice& device);

    /// Null for an empty handle.
    template <class State>
    static State* Find(const GraphicsResource& handle) {
        return static_cast<State*>(handle.resource_.get());
    }
    /// Throws InvalidOperationException for an empty handle.
    template <class State>
    static State& Get(const GraphicsResource& handle, const char* call) {
        if (!handle.resource_) ThrowEmpty(call);
        return *Find<State>(handle);
    }
    /// Also throws ObjectDisposedException if the resource has been released, and otherwise readies its device.
    template <class State>
    static State& Use(const GraphicsResource& handle, const char* call) {
        auto& state = Get<State>(handle, call);
        UseDevice(state, call);
        return state;
    }
    /// Also throws unless the resource is alive on this device.
    template <class State>
    static State& On(const Device& device, const GraphicsResource& handle, const char* call) {
        auto& state = Get<State>(handle, call);
        if (state.getDevice() != &device) ThrowForeign(state, call);
        return state;
    }
    /// An owning pointer, or null for an empty handle.
    template <class State>
    static std::shared_ptr<State> Share(const GraphicsResource& handle) {
        const std::shared_ptr<Resource>& resource = handle.resource_;
        // A resource's own view does not own it.
        return std::static_pointer_cast<State>(resource && resource.use_count() == 0 ? resource->weak_from_this().lock()
                                                                                     : resource);
    }
    static void Point(GraphicsResource& handle, std::shared_ptr<Resource> resource) {
        handle.resource_ = std::move(resource);
    }

private:
    static void UseDevice(const Resource& resource, const char* call);
    [[noreturn]] static void ThrowEmpty(const char* call);
    [[noreturn]] static void ThrowForeign(const Resource& resource, const char* call);
};

template <class Handle>
Handle* Resource::View() {
    if (!view_) {
        view_ = std::make_unique<Handle>();
        Access::Point(*view_, {std::shared_ptr<Resource>(), this});  // Points without owning.
    }
    return static_cast<Handle*>(view_.get());
}

/// The bytes of a caller's elements. Throws if they are null, start or count is negative, or they are under the least
/// size.
std::span<const std::uint8_t> BytesOf(const Source& data, std::size_t least, const char* call);
std::span<std::uint8_t> BytesOf(const Destination& data, std::size_t least, const char* call);
/// The part, or if that is null the whole. Throws ArgumentOutOfRangeException if it is empty or leaves the whole.
Rectangle PartOf(const Rectangle& whole, const Rectangle* part, const char* call);
}  // namespace Vantage::Detail
