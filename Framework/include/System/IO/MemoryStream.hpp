#pragma once
#include <cstddef>
#include <utility>
#include <vector>

#include "System/IO/Stream.hpp"

namespace System::IO {
/// A stream over bytes of its own, which grows as it is written, up to 2 GB.
class MemoryStream : public Stream {
public:
    ///@{
    /// Starts at position 0, empty or with a copy of some bytes.
    MemoryStream() = default;
    explicit MemoryStream(std::vector<std::uint8_t> bytes) : bytes_(std::move(bytes)) {}
    MemoryStream(const std::uint8_t* bytes, int count);
    ///@}

    /// Everything in the stream, wherever the position is, and after Close too.
    [[nodiscard]] std::vector<std::uint8_t> ToArray() const { return bytes_; }

    ///@{
    /// As Stream describes.
    int Read(std::uint8_t* buffer, int offset, int count) override;
    void Write(const std::uint8_t* buffer, int offset, int count) override;
    void SetLength(std::int64_t length) override;
    [[nodiscard]] std::int64_t getLengthProperty() const override;
    [[nodiscard]] std::int64_t getPositionProperty() const override;
    void setPositionProperty(std::int64_t position) override;
    void Close() override { open_ = false; }
    [[nodiscard]] bool getCanReadProperty() const override { return open_; }
    [[nodiscard]] bool getCanWriteProperty() const override { return open_; }
    [[nodiscard]] bool getCanSeekProperty() const override { return open_; }
    ///@}

private:
    std::vector<std::uint8_t> bytes_;
    std::size_t position_ = 0;
    bool open_ = true;
};
}  // namespace System::IO
