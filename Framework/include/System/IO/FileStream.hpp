#pragma once
#include <memory>
#include <string>

#include "System/IO/FileAccess.hpp"
#include "System/IO/FileMode.hpp"
#include "System/IO/FileShare.hpp"
#include "System/IO/Stream.hpp"

namespace System::IO {
/// A buffered stream over a file. Destroying it closes it, but only Flush and Close can report a failed write.
class FileStream : public Stream {
public:
    ///@{
    /// Opens a UTF-8 path: to read and write, unless an access is given or the mode is Append. Throws
    /// FileNotFoundException, DirectoryNotFoundException or IOException, and ArgumentException if mode and access
    /// contradict each other.
    FileStream(const std::string& path, FileMode mode);
    FileStream(const std::string& path, FileMode mode, FileAccess access, FileShare share = FileShare::Read);
    ///@}
    ///@{
    /// Moving leaves the source closed.
    FileStream(FileStream&&) noexcept;
    FileStream& operator=(FileStream&&) noexcept;
    ///@}
    ~FileStream() override;

    /// The path given to the constructor.
    [[nodiscard]] const std::string& getNameProperty() const { return name_; }

    ///@{
    /// As Stream describes.
    int Read(std::uint8_t* buffer, int offset, int count) override;
    void Write(const std::uint8_t* buffer, int offset, int count) override;
    void SetLength(std::int64_t length) override;
    [[nodiscard]] std::int64_t getLengthProperty() const override;
    [[nodiscard]] std::int64_t getPositionProperty() const override;
    void setPositionProperty(std::int64_t position) override;
    void Flush() override;
    void Close() override;
    [[nodiscard]] bool getCanReadProperty() const override;
    [[nodiscard]] bool getCanWriteProperty() const override;
    [[nodiscard]] bool getCanSeekProperty() const override;
    ///@}

private:
    struct OpenFile;
    OpenFile& Use(const char* call, FileAccess needed = {}) const;

    std::string name_;
    std::unique_ptr<OpenFile> file_;
};
}  // namespace System::IO
