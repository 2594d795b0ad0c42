#pragma once
#include "System/Exception.hpp"

namespace Microsoft::Xna::Framework::Storage {
/// The user's data folder cannot be reached.
class StorageDeviceNotConnectedException : public System::Exception {
public:
    using Exception::Exception;
    /// With a general message.
    StorageDeviceNotConnectedException() : Exception("The storage device is not connected.") {}
};
}  // namespace Microsoft::Xna::Framework::Storage
