#include "Storage/SaveStream.hpp"

#include <cstdio>

#include "System/Files.hpp"
#include "System/NotSupportedException.hpp"
#include "System/StreamHelpers.hpp"

namespace Vantage::Detail {
using System::IO::FileAccess;
using System::IO::FileMode;
using System::IO::FileStream;
using System::IO::IOException;

SaveStream::SaveStream(std::shared_ptr<SaveFolder> folder, std::filesystem::path target, FileMode mode,
                       FileAccess access)
    : folder_(std::move(folder)),
      target_(std::move(target)),
      access_(access),
      replaces_(mode == FileMode::Create || mode == FileMode::Truncate) {
    writerInterrupted_ = std::make_shared<bool>(false);
    const std::string path = Utf8Path(target_);
    const bool exists = CheckBeforeOpening(path, mode, access);
    if (exists && !replaces_) {
        file_ = std::make_unique<FileStream>(path, FileMode::Open, FileAccess::Read);
        if (mode == FileMode::Append) firstPosition_ = file_->Seek(0, System::IO::SeekOrigin::End);
    } else {
        Attempt([this] { StartDraft(); });
    }
}

SaveStream::~SaveStream() {
    if (!failure_.empty()) return;  // The call that failed has thrown already.
    try {
        SaveStream::Close();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());  // The container may never be used again.
        folder_->Defer(error.what());
    }
}

FileStream& SaveStream::Opened() const {
    RequireOpenStream("The stream of a save", file_ != nullptr);
    return *file_;
}

// After one failure the draft is incomplete, so nothing more may be done with it.
template <class Action>
void SaveStream::Attempt(Action action) {
    try {
        if (failure_.empty()) return action();
    } catch (const std::runtime_error& error) {
        failure_ = Join("Saving \"", Utf8Path(target_), "\" failed; any earlier save is whole. Cause: ", error.what());
    }
    throw IOException(failure_);
}

// Closing while an exception unwinds, or in the block that catches it, is cleaning up and not finishing. After that
// block C++ keeps no sign of the exception, so only a writer that it passed through can tell.
bool SaveStream::WasInterrupted() const {
    const std::exception_ptr handled = std::current_exception();
    const bool byOtherException = *writerInterrupted_ && failure_.empty();  // Close reports the stream's own again.
    return byOtherException || std::uncaught_exceptions() > inFlight_ || (handled && handled != handled_);
}

void SaveStream::StartDraft() {
    draft_ = std::make_unique<Draft>(folder_->Drafts);
    auto copy = std::make_unique<FileStream>(Utf8Path(draft_->getPath()), FileMode::Open);
    if (file_) {
        const std::int64_t position = file_->getPositionProperty();
        file_->setPositionProperty(0);
        file_->CopyTo(*copy);
        copy->setPositionProperty(position);
    }
    file_ = std::move(copy);
}

// Nothing stays buffered, so a full disk throws from the call that meets it, and not later from a destructor.
template <class Action>
void SaveStream::Change(const char* call, Action action) {
    RequireOpenStream(call, file_ != nullptr);
    if (!getCanWriteProperty()) throw System::NotSupportedException(Join(call, ": the save was opened only to read."));
    Attempt([&] {
        if (!draft_) StartDraft();
        replaces_ = true;
        handled_ = std::current_exception();
        *writerInterrupted_ = false;
        action();
        file_->Flush();
    });
}

int SaveStream::Read(std::uint8_t* buffer, int offset, int count) {
    if (file_ && !getCanReadProperty()) throw System::NotSupportedException("Read: the save was opened only to write.");
    return Opened().Read(buffer, offset, count);
}

void SaveStream::Write(const std::uint8_t* buffer, int offset, int count) {
    RequireStreamBuffer("Stream::Write", buffer, offset, count);
    Change("Stream::Write", [&] { file_->Write(buffer, offset, count); });
}

void SaveStream::SetLength(std::int64_t length) {
    RequireStreamPlace("Stream::SetLength", length, firstPosition_, INT64_MAX);
    Change("Stream::SetLength", [&] { file_->SetLength(length); });
}

void SaveStream::setPositionProperty(std::int64_t position) {
    RequireStreamPlace("Stream::setPositionProperty", position, firstPosition_, INT64_MAX);
    Opened().setPositionProperty(position);
}

void SaveStream::Close() {
    const std::unique_ptr<Draft> draft = std::move(draft_);
    const std::unique_ptr<FileStream> file = std::move(file_);
    if (!file) return;
    if (draft && failure_.empty() && WasInterrupted()) {
        std::fprintf(stderr, "An exception interrupted the writing of \"%s\", so it is left as it was.\n",
                     Utf8Path(target_).c_str());
    }
    if (WasInterrupted()) return;
    Attempt([&] {
        file->Close();
        if (draft && (replaces_ || !std::filesystem::exists(target_))) draft->Publish(target_);
    });
}

bool SaveStream::getCanReadProperty() const { return file_ && HasFlag(access_, FileAccess::Read); }
bool SaveStream::getCanWriteProperty() const { return file_ && HasFlag(access_, FileAccess::Write); }
}  // namespace Vantage::Detail
