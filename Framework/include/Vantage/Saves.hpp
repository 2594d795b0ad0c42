#pragma once
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/Storage/StorageDevice.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// Opens a folder of saves that all players share, making it if need be: StorageDevice's two pairs of Begin and End
/// calls in one. Throws as StorageDevice::BeginOpenContainer does.
[[nodiscard]] inline std::unique_ptr<Xna::Storage::StorageContainer> OpenSaves(const std::string& name) {
    using Xna::Storage::StorageDevice;
    const auto device = StorageDevice::EndShowSelector(StorageDevice::BeginShowSelector(nullptr, nullptr).get());
    return device->EndOpenContainer(device->BeginOpenContainer(name, nullptr, nullptr).get());
}
}  // namespace Vantage
