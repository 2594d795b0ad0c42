#pragma once
#include <cstdint>
#include <memory>
#include <string>

#include "Microsoft/Xna/Framework/PlayerIndex.hpp"
#include "Microsoft/Xna/Framework/Storage/StorageContainer.hpp"
#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/IAsyncResult.hpp"

/// Saved games.
namespace Microsoft::Xna::Framework::Storage {
/// This game's place in the user's data folder, for one player or for all. It has the name that the game was built
/// with.
///
/// Each Begin call finishes at once, calling its callback if there is one. Each End call takes the result of its own
/// Begin, and throws ArgumentException for any other.
class StorageDevice final {
public:
    /// Raised by a call that finds the device connected when it last was not, or the reverse.
    static System::EventHandler<System::EventArgs> DeviceChanged;

    ///@{
    /// Chooses the device; there is only one, so nothing is shown. With no player, all players share the files.
    /// The space asked for may not be negative, and is not reserved.
    static std::unique_ptr<System::IAsyncResult> BeginShowSelector(const System::AsyncCallback& callback, void* state);
    static std::unique_ptr<System::IAsyncResult> BeginShowSelector(PlayerIndex player,
                                                                   const System::AsyncCallback& callback, void* state);
    static std::unique_ptr<System::IAsyncResult> BeginShowSelector(int sizeInBytes, int directoryCount,
                                                                   const System::AsyncCallback& callback, void* state);
    static std::unique_ptr<System::IAsyncResult> BeginShowSelector(PlayerIndex player, int sizeInBytes,
                                                                   int directoryCount,
                                                                   const System::AsyncCallback& callback, void* state);
    [[nodiscard]] static std::unique_ptr<StorageDevice> EndShowSelector(System::IAsyncResult* result);
    ///@}

    ///@{
    /// Opens a container, making it if need be. Its name follows StorageContainer's rules, and has no slash.
    /// Throws StorageDeviceNotConnectedException or IOException if that fails.
    std::unique_ptr<System::IAsyncResult> BeginOpenContainer(const std::string& displayName,
                                                             const System::AsyncCallback& callback, void* state) const;
    [[nodiscard]] std::unique_ptr<StorageContainer> EndOpenContainer(System::IAsyncResult* result) const;
    ///@}
    /// Deletes this player's files in a container, if there are any.
    void DeleteContainer(const std::string& titleName) const;

    /// Whether the game's folder exists, or has a folder above it in which to be made.
    [[nodiscard]] bool getIsConnectedProperty() const;
    ///@{
    /// In bytes, on the disk that holds the saves. Throws StorageDeviceNotConnectedException.
    [[nodiscard]] std::int64_t getFreeSpaceProperty() const;
    [[nodiscard]] std::int64_t getTotalSpaceProperty() const;
    ///@}

private:
    StorageDevice(std::string folder, std::string player);

    std::string folder_, player_;
};
}  // namespace Microsoft::Xna::Framework::Storage
