#include "System/IO/MemoryStream.hpp"

#include "System/StreamHelpers.hpp"

namespace System::IO {
MemoryStream::MemoryStream(const std::uint8_t* bytes, int count) {
    Vantage::RequireStreamBuffer("MemoryStream", bytes, 0, count);
    bytes_.assign(bytes, bytes + count);
}

int MemoryStream::Read(std::uint8_t* buffer, int offset, int count) {
    Vantage::RequireOpenStream("MemoryStream::Read", open_);
    Vantage::RequireStreamBuffer("MemoryStream::Read", buffer, offset, count);
    if (position_ >= bytes_.size()) return 0;
    count = std::min(count, Vantage::OneTransfer(bytes_.size() - position_));
    std::copy_n(bytes_.data() + position_, count, buffer + offset);
    position_ += static_cast<std::size_t>(count);
    return count;
}

void MemoryStream::Write(const std::uint8_t* buffer, int offset, int count) {
    Vantage::RequireOpenStream("MemoryStream::Write", open_);
    Vantage::RequireStreamBuffer("MemoryStream::Write", buffer, offset, count);
    const std::size_t end = position_ + static_cast<std::size_t>(count);
    if (end > bytes_.size()) SetLength(static_cast<std::int64_t>(end));
    std::copy_n(buffer + offset, count, bytes_.data() + position_);
    position_ = end;
}

void MemoryStream::SetLength(std::int64_t length) {
    Vantage::RequireOpenStream("MemoryStream::SetLength", open_);
    Vantage::RequireStreamPlace("MemoryStream::SetLength", length, 0, INT_MAX);
    bytes_.resize(static_cast<std::size_t>(length));
    position_ = std::min(position_, bytes_.size());
}

std::int64_t MemoryStream::getLengthProperty() const {
    Vantage::RequireOpenStream("MemoryStream::getLengthProperty", open_);
    return static_cast<std::int64_t>(bytes_.size());
}

std::int64_t MemoryStream::getPositionProperty() const {
    Vantage::RequireOpenStream("MemoryStream::getPositionProperty", open_);
    return static_cast<std::int64_t>(position_);
}

void MemoryStream::setPositionProperty(std::int64_t position) {
    Vantage::RequireOpenStream("MemoryStream::setPositionProperty", open_);
    Vantage::RequireStreamPlace("MemoryStream::setPositionProperty", position, 0, INT_MAX);
    position_ = static_cast<std::size_t>(position);
}
}  // namespace System::IO
