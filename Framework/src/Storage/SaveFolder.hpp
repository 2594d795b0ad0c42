#pragma once
#include <filesystem>
#include <mutex>
#include <string>
#include <utility>

#include "System/IO/IOException.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
/// Does something to the disk, and turns the system's refusal into an IOException.
template <class Action>
auto OnDisk(std::string_view call, std::string_view name, Action action) {
    try {
        return action();
    } catch (const std::system_error& error) {
        throw System::IO::IOException(Join(call, "(\"", name, "\"): ", error.code().message(), "."));
    }
}

/// What a container and its streams share.
class SaveFolder {
public:
    SaveFolder(std::filesystem::path files, std::filesystem::path drafts)
        : Files(std::move(files)), Drafts(std::move(drafts)) {}

    /// Keeps a failure that a destructor could not throw.
    void Defer(std::string failure) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::move(failure);
    }

    /// Throws it, once.
    void ThrowDeferred() {
        const std::scoped_lock lock(mutex_);
        if (!failure_.empty()) throw System::IO::IOException(std::exchange(failure_, {}));
    }

    const std::filesystem::path Files, Drafts;

private:
    std::mutex mutex_;
    std::string failure_;
};
}  // namespace Vantage::Detail
