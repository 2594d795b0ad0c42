#include "Microsoft/Xna/Framework/Storage/StorageContainer.hpp"

#include <algorithm>

#include "Microsoft/Xna/Framework/Storage/StorageDevice.hpp"
#include "Storage/SaveNames.hpp"
#include "Storage/SaveStream.hpp"
#include "System/Files.hpp"
#include "System/IO/DirectoryNotFoundException.hpp"
#include "System/ObjectDisposedException.hpp"

namespace Microsoft::Xna::Framework::Storage {
namespace fs = std::filesystem;
using System::IO::FileAccess;
using System::IO::FileMode;
using System::IO::Stream;
using Vantage::Join;
using Vantage::Detail::SaveFolder;

namespace {
template <class Action>
auto AtSave(const char* call, const SaveFolder& folder, const std::string& name, Action action) {
    const std::string member = Join("StorageContainer::", call);
    return Vantage::Detail::OnDisk(member, name,
                                   [&] { return action(Vantage::Detail::FindSave(member, folder.Files, name)); });
}

std::vector<std::string> ListSaves(const char* call, const SaveFolder& folder, const std::string& search,
                                   fs::file_type type) {
    const std::size_t nameStart = search.find_last_of("/\\") + 1;
    const std::string pattern = search.substr(nameStart) == "*.*" ? "*" : search.substr(nameStart);  // As on Windows.
    return AtSave(call, folder, search.substr(0, nameStart) + "_", [&](const fs::path& anyName) {
        std::vector<std::string> names;
        if (!fs::is_directory(anyName.parent_path())) return names;
        for (const fs::directory_entry& entry : fs::directory_iterator(anyName.parent_path())) {
            std::string name = Vantage::Utf8Path(entry.path().filename());
            if (!Vantage::Detail::MatchesPattern(name, pattern) || entry.symlink_status().type() != type) continue;
            names.push_back(std::move(name));
        }
        std::sort(names.begin(), names.end());
        return names;
    });
}
}  // namespace

StorageContainer::StorageContainer(const StorageDevice& device, std::string displayName,
                                   std::shared_ptr<SaveFolder> folder)
    : device_(std::make_shared<StorageDevice>(device)),
      displayName_(std::move(displayName)),
      folder_(std::move(folder)) {}

SaveFolder& StorageContainer::Use(const char* call) const {
    if (!folder_) {
        throw System::ObjectDisposedException(
            Join("StorageContainer::", call, ": \"", displayName_, "\" is disposed. Open it again."));
    }
    folder_->ThrowDeferred();
    return *folder_;
}

std::unique_ptr<Stream> StorageContainer::CreateFile(const std::string& file) {
    return OpenFile(file, FileMode::Create);
}

std::unique_ptr<Stream> StorageContainer::OpenFile(const std::string& file, FileMode fileMode) {
    return OpenFile(file, fileMode, fileMode == FileMode::Append ? FileAccess::Write : FileAccess::ReadWrite);
}

std::unique_ptr<Stream> StorageContainer::OpenFile(const std::string& file, FileMode fileMode, FileAccess fileAccess,
                                                   System::IO::FileShare) {
    return AtSave("OpenFile", Use("OpenFile"), file, [&](const fs::path& path) {
        return std::make_unique<Vantage::Detail::SaveStream>(folder_, path, fileMode, fileAccess);
    });
}

bool StorageContainer::FileExists(const std::string& file) const {
    return AtSave("FileExists", Use("FileExists"), file,
                  [](const fs::path& path) { return fs::is_regular_file(path); });
}

void StorageContainer::DeleteFile(const std::string& file) {
    AtSave("DeleteFile", Use("DeleteFile"), file, [](const fs::path& path) {
        if (fs::is_directory(path)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        fs::remove(path);
    });
}

void StorageContainer::CreateDirectory(const std::string& directory) {
    AtSave("CreateDirectory", Use("CreateDirectory"), directory, Vantage::Detail::MakeFolders);
}

bool StorageContainer::DirectoryExists(const std::string& directory) const {
    return AtSave("DirectoryExists", Use("DirectoryExists"), directory,
                  [](const fs::path& path) { return fs::is_directory(path); });
}

void StorageContainer::DeleteDirectory(const std::string& directory) {
    AtSave("DeleteDirectory", Use("DeleteDirectory"), directory, [&](const fs::path& path) {
        if (!fs::is_directory(path)) {
            throw System::IO::DirectoryNotFoundException(
                Join("StorageContainer::DeleteDirectory(\"", directory, "\"): there is no such folder."));
        }
        fs::remove(path);
    });
}

std::vector<std::string> StorageContainer::GetFileNames(const std::string& searchPattern) const {
    return ListSaves("GetFileNames", Use("GetFileNames"), searchPattern, fs::file_type::regular);
}

std::vector<std::string> StorageContainer::GetDirectoryNames(const std::string& searchPattern) const {
    return ListSaves("GetDirectoryNames", Use("GetDirectoryNames"), searchPattern, fs::file_type::directory);
}

void StorageContainer::Dispose() {
    const std::shared_ptr<SaveFolder> folder = std::move(folder_);
    if (!folder) return;
    Disposing.Raise(this, System::EventArgs::Empty);
    folder->ThrowDeferred();
}
}  // namespace Microsoft::Xna::Framework::Storage
