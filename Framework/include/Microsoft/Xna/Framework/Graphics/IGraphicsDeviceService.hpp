#pragma once
#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"

namespace Microsoft::Xna::Framework::Graphics {
class GraphicsDevice;

/// The service through which content managers and components find the game's device.
class IGraphicsDeviceService {
public:
    virtual ~IGraphicsDeviceService() = default;

    /// Null until the device has been made.
    [[nodiscard]] virtual GraphicsDevice* getGraphicsDeviceProperty() const = 0;

    System::EventHandler<System::EventArgs> DeviceCreated;    ///< The device is ready.
    System::EventHandler<System::EventArgs> DeviceDisposing;  ///< It is about to go.
    System::EventHandler<System::EventArgs> DeviceResetting;  ///< Its back buffer is about to change.
    System::EventHandler<System::EventArgs> DeviceReset;      ///< Its back buffer has changed.
};
}  // namespace Microsoft::Xna::Framework::Graphics
