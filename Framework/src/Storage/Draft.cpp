#include "Storage/Draft.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <utility>

#include "System/Text.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace Vantage::Detail {
namespace fs = std::filesystem;

namespace {
[[noreturn]] void ThrowLastError() { throw std::system_error(errno, std::generic_category()); }

#ifdef _WIN32
// Windows refuses to delete a file that is open, which is all the lock that a draft needs.
int CreateLocked(const fs::path& path) {
    return _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_RDWR, _S_IREAD | _S_IWRITE);
}
void CloseDescriptor(int file) { _close(file); }
bool Sync(int file) { return _commit(file) == 0; }
void SyncFolder(const fs::path&) {}  // NTFS journals its folders.

void RemoveUnlessLocked(const fs::path& path) {
    std::error_code inUse;
    fs::remove(path, inUse);
}
#else
void CloseDescriptor(int file) { close(file); }

int CreateLocked(const fs::path& path) {
    const int file = open(path.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
    if (file < 0) return file;
    flock(file, LOCK_EX);
    if (access(path.c_str(), F_OK) == 0) return file;
    close(file);  // Another program took it for abandoned in the moment before it was locked.
    errno = EEXIST;
    return -1;
}

bool Sync(int file) {
#ifdef __APPLE__
    if (fcntl(file, F_FULLFSYNC) == 0) return true;  // There fsync stops at the drive's cache.
#endif
    return fsync(file) == 0 || errno == EINVAL;      // Some file systems have no such thing.
}

void SyncFolder(const fs::path& folder) {
    const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return;
    const int error = Sync(file) ? 0 : errno;
    close(file);
    if (error != 0) throw std::system_error(error, std::generic_category());
}

void RemoveUnlessLocked(const fs::path& path) {
    const int file = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return;
    if (flock(file, LOCK_EX | LOCK_NB) == 0) unlink(path.c_str());
    close(file);
}
#endif
}  // namespace

Draft::Draft(const fs::path& folder) {
    static std::atomic<unsigned> count = 0;
    MakeFolders(folder);
    RemoveAbandoned(folder);
    do {
        path_ = folder / Join(std::chrono::system_clock::now().time_since_epoch().count(), '-', count++, ".draft");
        file_ = CreateLocked(path_);
    } while (file_ < 0 && errno == EEXIST);
    if (file_ < 0) ThrowLastError();
}

Draft::~Draft() {
    if (file_ >= 0) CloseDescriptor(file_);
    std::error_code published;
    fs::remove(path_, published);
}

void Draft::Publish(const fs::path& target) {
    if (!Sync(file_)) ThrowLastError();
#ifdef _WIN32
    CloseDescriptor(std::exchange(file_, -1));  // Nor can an open file be renamed.
#endif
    std::error_code absent;
    const fs::file_status old = fs::status(target, absent);
    if (fs::is_regular_file(old)) fs::permissions(path_, old.permissions(), absent);
    fs::rename(path_, target);
    SyncFolder(target.parent_path());
}

void Draft::RemoveAbandoned(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (entry->path().extension() == ".draft") RemoveUnlessLocked(entry->path());
    }
}

void MakeFolders(const fs::path& folder) {
    if (fs::is_directory(folder) || !folder.has_relative_path()) return;
    MakeFolders(folder.parent_path());
    fs::create_directory(folder);
    SyncFolder(folder.parent_path());
}
}  // namespace Vantage::Detail
