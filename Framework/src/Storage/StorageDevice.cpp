#include "Microsoft/Xna/Framework/Storage/StorageDevice.hpp"

#include <atomic>
#include <optional>

#include "Microsoft/Xna/Framework/Storage/StorageDeviceNotConnectedException.hpp"
#include "Platform/Paths.hpp"
#include "Storage/BuiltName/BuiltName.hpp"
#include "Storage/Draft.hpp"
#include "Storage/SaveFolder.hpp"
#include "Storage/SaveNames.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Files.hpp"

namespace Microsoft::Xna::Framework::Storage {
namespace fs = std::filesystem;
using System::AsyncCallback;
using System::IAsyncResult;
using Vantage::Join;

constinit System::EventHandler<System::EventArgs> StorageDevice::DeviceChanged;

namespace {
/// A Begin call that has finished, and the name that its End call needs.
struct FinishedCall final : IAsyncResult {
    [[nodiscard]] void* getAsyncStateProperty() const override { return State; }
    [[nodiscard]] bool getIsCompletedProperty() const override { return true; }
    [[nodiscard]] bool getCompletedSynchronouslyProperty() const override { return true; }

    std::string_view Operation;
    std::string Name;
    void* State = nullptr;
};

std::unique_ptr<IAsyncResult> FinishCall(std::string_view operation, const std::string& name,
                                         const AsyncCallback& callback, void* state) {
    auto result = std::make_unique<FinishedCall>();
    result->Operation = operation;
    result->Name = name;
    result->State = state;
    if (callback) callback(result.get());
    return result;
}

const std::string& NameGivenTo(std::string_view operation, const IAsyncResult* result) {
    const auto* call = dynamic_cast<const FinishedCall*>(result);
    if (call && call->Operation == operation) return call->Name;
    throw System::ArgumentException(
        Join("StorageDevice::End", operation, ": pass the result of Begin", operation, "."));
}

std::unique_ptr<IAsyncResult> SelectDevice(const std::string& player, int size, int folders,
                                           const AsyncCallback& callback, void* state) {
    if (size < 0 || folders < 0) {
        throw System::ArgumentOutOfRangeException(Join("StorageDevice::BeginShowSelector: ", size, " bytes in ",
                                                       folders, " folders. Neither may be negative."));
    }
    return FinishCall("ShowSelector", player, callback, state);
}

// Of the disk that holds the folder, or would.
std::optional<fs::space_info> SpaceFor(const std::string& folder) {
    fs::path path = Vantage::NativePath(folder);
    std::error_code error;
    while (path.has_relative_path() && fs::symlink_status(path, error).type() == fs::file_type::not_found) {
        path = path.parent_path();
    }
    const fs::space_info space = fs::space(path, error);
    const bool connected = !error && fs::is_directory(path, error);
    static std::atomic<bool> wasConnected = true;
    if (wasConnected.exchange(connected) != connected) {
        StorageDevice::DeviceChanged.Raise(nullptr, System::EventArgs::Empty);
    }
    return connected ? std::optional(space) : std::nullopt;
}

fs::space_info RequireDevice(const char* call, const std::string& folder) {
    if (const std::optional<fs::space_info> space = SpaceFor(folder)) return *space;
    throw StorageDeviceNotConnectedException(Join(call, ": the folder \"", folder, "\" cannot be reached."));
}

fs::path FindContainer(const char* call, const std::string& folder, const std::string& name) {
    RequireDevice(call, folder);
    if (name.find_first_of("/\\") != std::string::npos) {
        Vantage::Detail::RefuseSaveName(call, name, "a container's name may not hold a slash");
    }
    return Vantage::Detail::FindSave(call, Vantage::NativePath(folder), name);
}
}  // namespace

StorageDevice::StorageDevice(std::string folder, std::string player)
    : folder_(std::move(folder)), player_(std::move(player)) {}

std::unique_ptr<IAsyncResult> StorageDevice::BeginShowSelector(const AsyncCallback& callback, void* state) {
    return BeginShowSelector(0, 0, callback, state);
}

std::unique_ptr<IAsyncResult> StorageDevice::BeginShowSelector(PlayerIndex player, const AsyncCallback& callback,
                                                               void* state) {
    return BeginShowSelector(player, 0, 0, callback, state);
}

std::unique_ptr<IAsyncResult> StorageDevice::BeginShowSelector(int sizeInBytes, int directoryCount,
                                                               const AsyncCallback& callback, void* state) {
    return SelectDevice("AllPlayers", sizeInBytes, directoryCount, callback, state);
}

std::unique_ptr<IAsyncResult> StorageDevice::BeginShowSelector(PlayerIndex player, int sizeInBytes, int directoryCount,
                                                               const AsyncCallback& callback, void* state) {
    const int index = static_cast<int>(player);
    if (player < PlayerIndex::One || player > PlayerIndex::Four) {
        throw System::ArgumentOutOfRangeException(Join("StorageDevice::BeginShowSelector: ", index, " is no player."));
    }
    return SelectDevice(Join("Player", index + 1), sizeInBytes, directoryCount, callback, state);
}

std::unique_ptr<StorageDevice> StorageDevice::EndShowSelector(IAsyncResult* result) {
    using namespace Vantage::Platform;
    const std::string& player = NameGivenTo("ShowSelector", result);
    const std::string game = Vantage::Detail::builtName ? Vantage::Detail::builtName : ExecutableName();
    return std::make_unique<StorageDevice>(StorageDevice(Join(UserDataFolder(), "/", game, "/Saves"), player));
}

std::unique_ptr<IAsyncResult> StorageDevice::BeginOpenContainer(const std::string& displayName,
                                                                const AsyncCallback& callback, void* state) const {
    return FinishCall("OpenContainer", displayName, callback, state);
}

std::unique_ptr<StorageContainer> StorageDevice::EndOpenContainer(IAsyncResult* result) const {
    using namespace Vantage::Detail;
    const char* call = "StorageDevice::EndOpenContainer";
    const std::string& name = NameGivenTo("OpenContainer", result);
    const fs::path container = FindContainer(call, folder_, name);
    const auto folder = std::make_shared<SaveFolder>(container / player_, container / "Drafts");
    OnDisk(call, Vantage::Utf8Path(folder->Files), [&] { MakeFolders(folder->Files); });
    Draft::RemoveAbandoned(folder->Drafts);
    return std::make_unique<StorageContainer>(StorageContainer(*this, name, folder));
}

void StorageDevice::DeleteContainer(const std::string& titleName) const {
    const char* call = "StorageDevice::DeleteContainer";
    const fs::path container = FindContainer(call, folder_, titleName);
    Vantage::Detail::OnDisk(call, titleName, [&] { fs::remove_all(container / player_); });
    Vantage::Detail::Draft::RemoveAbandoned(container / "Drafts");
    std::error_code stillInUse;
    fs::remove(container / "Drafts", stillInUse);
    fs::remove(container, stillInUse);
}

bool StorageDevice::getIsConnectedProperty() const { return SpaceFor(folder_).has_value(); }

std::int64_t StorageDevice::getFreeSpaceProperty() const {
    return static_cast<std::int64_t>(RequireDevice("StorageDevice::getFreeSpaceProperty", folder_).available);
}

std::int64_t StorageDevice::getTotalSpaceProperty() const {
    return static_cast<std::int64_t>(RequireDevice("StorageDevice::getTotalSpaceProperty", folder_).capacity);
}
}  // namespace Microsoft::Xna::Framework::Storage
