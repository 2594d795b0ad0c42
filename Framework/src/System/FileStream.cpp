#include "System/IO/FileStream.hpp"

#include <cerrno>
#include <fstream>

#include "System/Files.hpp"
#include "System/IO/IOException.hpp"
#include "System/NotSupportedException.hpp"
#include "System/StreamHelpers.hpp"

namespace System::IO {
namespace fs = std::filesystem;
using Vantage::Join;
using Vantage::Detail::HasFlag;

struct FileStream::OpenFile {
    std::fstream stream;
    fs::path path;  // Absolute, in case the working directory changes.
    FileAccess access{};
    FileAccess lastTransfer{};  // None after a change of position.
    bool seekable = false;      // A pipe is not.
    std::int64_t position = 0;
    std::int64_t firstPosition = 0;  // Append may not go back over what the file held.

    // The standard asks for a seek between a read and a write.
    void Prepare(FileAccess transfer) {
        if (seekable && lastTransfer != transfer) stream.seekp(position);
        lastTransfer = transfer;
    }

    void RequireGood(const char* call) {
        if (!stream.fail()) return;
        const std::string reason = std::generic_category().message(errno);
        stream.clear();
        lastTransfer = {};
        throw IOException(Join(call, ": \"", Vantage::Utf8Path(path), "\": ", reason, "."));
    }
};

FileStream::FileStream(const std::string& path, FileMode mode)
    : FileStream(path, mode, mode == FileMode::Append ? FileAccess::Write : FileAccess::ReadWrite) {}

FileStream::FileStream(const std::string& path, FileMode mode, FileAccess access, FileShare)
    : name_(path), file_(std::make_unique<OpenFile>()) {
    const bool exists = Vantage::CheckBeforeOpening(path, mode, access);
    std::ios::openmode how = std::ios::binary | std::ios::in;
    if (access != FileAccess::Read) how |= std::ios::out;
    if (!exists || mode == FileMode::Create || mode == FileMode::Truncate) how |= std::ios::out | std::ios::trunc;
    if (mode == FileMode::Append) how = std::ios::binary | std::ios::app;

    file_->path = fs::absolute(Vantage::NativePath(path));
    file_->access = access;
    file_->stream.open(file_->path, how);
    file_->RequireGood("FileStream");
    file_->seekable = file_->stream.tellg() >= 0;
    if (mode == FileMode::Append) file_->position = file_->firstPosition = FileStream::getLengthProperty();
}

FileStream::FileStream(FileStream&&) noexcept = default;
FileStream& FileStream::operator=(FileStream&&) noexcept = default;
FileStream::~FileStream() = default;

FileStream::OpenFile& FileStream::Use(const char* call, FileAccess needed) const {
    Vantage::RequireOpenStream(call, file_ != nullptr);
    if (!HasFlag(file_->access, needed)) {
        throw NotSupportedException(Join(call, ": \"", name_, "\" was opened without FileAccess::",
                                         needed == FileAccess::Read ? "Read." : "Write."));
    }
    return *file_;
}

int FileStream::Read(std::uint8_t* buffer, int offset, int count) {
    OpenFile& file = Use("FileStream::Read", FileAccess::Read);
    Vantage::RequireStreamBuffer("FileStream::Read", buffer, offset, count);
    file.Prepare(FileAccess::Read);
    file.stream.read(reinterpret_cast<char*>(buffer + offset), count);
    if (file.stream.eof() && !file.stream.bad()) file.stream.clear();
    file.RequireGood("FileStream::Read");
    file.position += file.stream.gcount();
    return static_cast<int>(file.stream.gcount());
}

void FileStream::Write(const std::uint8_t* buffer, int offset, int count) {
    OpenFile& file = Use("FileStream::Write", FileAccess::Write);
    Vantage::RequireStreamBuffer("FileStream::Write", buffer, offset, count);
    file.Prepare(FileAccess::Write);
    file.stream.write(reinterpret_cast<const char*>(buffer + offset), count);
    file.RequireGood("FileStream::Write");
    file.position += count;
}

void FileStream::Flush() {
    Use("FileStream::Flush").stream.flush();
    file_->RequireGood("FileStream::Flush");
}

void FileStream::Close() {
    const std::unique_ptr<OpenFile> file = std::move(file_);
    if (!file) return;
    file->stream.close();
    file->RequireGood("FileStream::Close");
}

void FileStream::SetLength(std::int64_t length) {
    OpenFile& file = Use("FileStream::SetLength", FileAccess::Write);
    Vantage::RequireStreamPlace("FileStream::SetLength", length, file.firstPosition, INT64_MAX);
    Flush();
    std::error_code error;
    fs::resize_file(file.path, static_cast<std::uintmax_t>(length), error);
    if (error) throw IOException(Join("FileStream::SetLength(", length, "): \"", name_, "\": ", error.message(), "."));
    setPositionProperty(std::min(file.position, length));
}

std::int64_t FileStream::getLengthProperty() const {
    OpenFile& file = Use("FileStream::getLengthProperty");
    file.lastTransfer = {};
    const std::int64_t length = file.stream.seekp(0, std::ios::end).tellp();
    file.RequireGood("FileStream::getLengthProperty");
    return length;
}

std::int64_t FileStream::getPositionProperty() const { return Use("FileStream::getPositionProperty").position; }

void FileStream::setPositionProperty(std::int64_t position) {
    OpenFile& file = Use("FileStream::setPositionProperty");
    if (!file.seekable) Stream::setPositionProperty(position);  // Refuses.
    Vantage::RequireStreamPlace("FileStream::setPositionProperty", position, file.firstPosition, INT64_MAX);
    file.position = position;
    file.lastTransfer = {};
}

bool FileStream::getCanSeekProperty() const { return file_ && file_->seekable; }
bool FileStream::getCanReadProperty() const { return file_ && HasFlag(file_->access, FileAccess::Read); }
bool FileStream::getCanWriteProperty() const { return file_ && HasFlag(file_->access, FileAccess::Write); }
}  // namespace System::IO
