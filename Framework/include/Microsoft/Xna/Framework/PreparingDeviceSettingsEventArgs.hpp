#pragma once
#include "Microsoft/Xna/Framework/GraphicsDeviceInformation.hpp"
#include "System/EventArgs.hpp"

namespace Microsoft::Xna::Framework {
/// Lets a game change the settings of its device just before they are used.
class PreparingDeviceSettingsEventArgs : public System::EventArgs {
public:
    /// Borrows the settings.
    explicit PreparingDeviceSettingsEventArgs(GraphicsDeviceInformation& graphicsDeviceInformation)
        : information_(&graphicsDeviceInformation) {}

    /// The settings, to be changed in place.
    [[nodiscard]] GraphicsDeviceInformation& getGraphicsDeviceInformationProperty() const { return *information_; }

private:
    GraphicsDeviceInformation* information_;
};
}  // namespace Microsoft::Xna::Framework
