#pragma once
#include <memory>
#include <string>
#include <vector>

#include "System/EventArgs.hpp"
#include "System/EventHandler.hpp"
#include "System/IDisposable.hpp"
#include "System/IO/FileAccess.hpp"
#include "System/IO/FileMode.hpp"
#include "System/IO/FileShare.hpp"
#include "System/IO/Stream.hpp"
#include "System/Object.hpp"

namespace Vantage::Detail {
class SaveFolder;
}

namespace Microsoft::Xna::Framework::Storage {
class StorageDevice;

/// A folder of saves. What is written to a file replaces it in one step, when the stream is closed or destroyed; a
/// crash, an exception or a full disk before then leaves the old file whole.
///
/// Names may use either slash, and match in any letter case. One that could leave the container, by "..", a root or
/// a link, or that Windows forbids, throws std::invalid_argument. Failures of the disk throw IOException. If a save
/// fails in its stream's destructor, the next call on the container throws instead.
class StorageContainer : public System::Object, public System::IDisposable {
public:
    /// Raised by the first Dispose.
    System::EventHandler<System::EventArgs> Disposing;

    /// An empty file to write and read, in place of any other of that name.
    [[nodiscard]] std::unique_ptr<System::IO::Stream> CreateFile(const std::string& file);
    ///@{
    /// To read and write, unless an access is given or the mode is Append. Throws as FileStream does. No file is
    /// locked: a reader keeps seeing the version that it opened, and of two writers the last to close wins.
    [[nodiscard]] std::unique_ptr<System::IO::Stream> OpenFile(const std::string& file, System::IO::FileMode fileMode);
    [[nodiscard]] std::unique_ptr<System::IO::Stream> OpenFile(
        const std::string& file, System::IO::FileMode fileMode, System::IO::FileAccess fileAccess,
        System::IO::FileShare fileShare = System::IO::FileShare::ReadWrite);
    ///@}
    /// A new file exists once its stream has been closed.
    [[nodiscard]] bool FileExists(const std::string& file) const;
    /// Does nothing if there is no such file.
    void DeleteFile(const std::string& file);

    /// Makes any folders above it too.
    void CreateDirectory(const std::string& directory);
    /// False for a file.
    [[nodiscard]] bool DirectoryExists(const std::string& directory) const;
    /// Throws IOException unless it exists and is empty.
    void DeleteDirectory(const std::string& directory);

    ///@{
    /// The sorted names that match, where * is any text and ? any one character. A pattern such as "Slots/*.sav" looks
    /// in that folder, and gives names without it.
    [[nodiscard]] std::vector<std::string> GetFileNames(const std::string& searchPattern = "*") const;
    [[nodiscard]] std::vector<std::string> GetDirectoryNames(const std::string& searchPattern = "*") const;
    ///@}

    /// The name that it was opened by.
    [[nodiscard]] const std::string& getDisplayNameProperty() const { return displayName_; }
    /// A copy of the device that opened it.
    [[nodiscard]] const StorageDevice& getStorageDeviceProperty() const { return *device_; }

    /// Later calls throw ObjectDisposedException. Streams that are open stay usable.
    void Dispose() override;
    /// Whether Dispose has been called.
    [[nodiscard]] bool getIsDisposedProperty() const { return !folder_; }

private:
    friend class StorageDevice;
    StorageContainer(const StorageDevice& device, std::string displayName,
                     std::shared_ptr<Vantage::Detail::SaveFolder> folder);
    Vantage::Detail::SaveFolder& Use(const char* call) const;

    std::shared_ptr<const StorageDevice> device_;
    std::string displayName_;
    std::shared_ptr<Vantage::Detail::SaveFolder> folder_;
};
}  // namespace Microsoft::Xna::Framework::Storage
