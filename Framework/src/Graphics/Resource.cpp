#include "Graphics/Resource.hpp"

#include "Graphics/Device.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
void Resource::Prepare(Device& device) { device.Use(); }

void Resource::Register() { device_->Resources.Add(*this); }

void Resource::Destroy(Resource* resource) noexcept {
    std::unique_ptr<Resource> owned(resource);
    Device* device = owned->device_;
    if (device && !device->IsOwnThread()) return device->Resources.ReleaseLater(std::move(owned));
    owned->Release();
}

void Resource::Release() {
    if (!device_) return;
    Device& device = *device_;
    device.Use();
    Free();
    device.Resources.Remove(*this);
    device_ = nullptr;
    device.Owner.ResourceDestroyed.Raise(&device.Owner, {Name, Tag});
}

Device& Resource::RequireDevice(const char* call) const {
    if (device_) return *device_;
    throw System::ObjectDisposedException(
        Join(call, ": the ", Describe(), " has been disposed, or has outlived its game. Make or load it again."));
}

std::string Resource::Describe() const { return Name.empty() ? Kind : Join(Kind, " \"", Name, "\""); }

Device& Access::Of(const GraphicsDevice& device) { return device.Live(); }

void Access::UseDevice(const Resource& resource, const char* call) { resource.RequireDevice(call).Use(); }

void Access::ThrowEmpty(const char* call) {
    throw System::InvalidOperationException(
        Join(call, ": the handle is empty. Assign it first, as in texture = content.Load<Texture2D>(\"name\")."));
}

void Access::ThrowForeign(const Resource& resource, const char* call) {
    resource.RequireDevice(call);
    throw System::InvalidOperationException(
        Join(call, ": the ", resource.Describe(), " belongs to another GraphicsDevice. Load it with this one."));
}

template <class Byte, class Void>
static std::span<Byte> CheckedBytes(const BasicElements<Void>& data, std::size_t least, const char* call) {
    if (data.Start < 0 || data.Count < 0) {
        throw System::ArgumentOutOfRangeException(
            Join(call, ": the start (", data.Start, ") and count (", data.Count, ") cannot be negative."));
    }
    const std::size_t size = static_cast<std::size_t>(data.Count) * data.Size;
    if (size < least) {
        throw System::ArgumentOutOfRangeException(Join(call, ": ", data.Count, " elements of ", data.Size,
                                                       " bytes are too few. It takes ", least, " bytes."));
    }
    if (size == 0) return {};
    if (!data.Data) throw System::ArgumentNullException(Join(call, ": the data is null."));
    return {static_cast<Byte*>(data.Data) + static_cast<std::size_t>(data.Start) * data.Size, size};
}

std::span<const std::uint8_t> BytesOf(const Source& data, std::size_t least, const char* call) {
    return CheckedBytes<const std::uint8_t>(data, least, call);
}

std::span<std::uint8_t> BytesOf(const Destination& data, std::size_t least, const char* call) {
    return CheckedBytes<std::uint8_t>(data, least, call);
}

Rectangle PartOf(const Rectangle& whole, const Rectangle* part, const char* call) {
    if (!part) return whole;
    const auto fits = [](int start, int length, int room) {
        return start >= 0 && length > 0 && length <= room - start;
    };
    if (fits(part->X, part->Width, whole.Width) && fits(part->Y, part->Height, whole.Height)) return *part;
    throw System::ArgumentOutOfRangeException(Join(call, ": the rectangle ", part->ToString(),
                                                   " is empty or not inside ", whole.Width, " x ", whole.Height, "."));
}
}  // namespace Vantage::Detail
