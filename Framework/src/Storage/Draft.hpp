#pragma once
#include <filesystem>

namespace Vantage::Detail {
/// The next version of a save: a file in a folder of drafts, which is locked while its writer lives and removed unless
/// it is published. Failures throw std::system_error.
class Draft {
public:
    /// Makes an empty one.
    explicit Draft(const std::filesystem::path& folder);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] const std::filesystem::path& getPath() const { return path_; }
    /// Replaces the target in one step, and waits until that would survive a power cut.
    void Publish(const std::filesystem::path& target);

    /// Removes the drafts that killed programs left.
    static void RemoveAbandoned(const std::filesystem::path& folder);

private:
    std::filesystem::path path_;
    int file_ = -1;
};

/// Makes a folder and those above it, so that they too survive a power cut. Throws std::system_error.
void MakeFolders(const std::filesystem::path& folder);
}  // namespace Vantage::Detail
