#include "System/IO/Stream.hpp"

#include <array>

#include "System/IO/IOException.hpp"
#include "System/NotSupportedException.hpp"
#include "System/Text.hpp"

namespace System::IO {
[[noreturn]] static void RefuseStreamCall(const char* call, const char* ability) {
    throw NotSupportedException(
        Vantage::Join("Stream::", call, ": this stream cannot ", ability, ". Copy it to a MemoryStream, which can."));
}

void Stream::Write(const std::uint8_t*, int, int) { RefuseStreamCall("Write", "write"); }
void Stream::SetLength(std::int64_t) { RefuseStreamCall("SetLength", "change its length"); }
std::int64_t Stream::getLengthProperty() const { RefuseStreamCall("getLengthProperty", "seek"); }
std::int64_t Stream::getPositionProperty() const { RefuseStreamCall("getPositionProperty", "seek"); }
void Stream::setPositionProperty(std::int64_t) { RefuseStreamCall("setPositionProperty", "seek"); }

std::int64_t Stream::Seek(std::int64_t offset, SeekOrigin origin) {
    const std::int64_t from = origin == SeekOrigin::Begin ? 0
                              : origin == SeekOrigin::End ? getLengthProperty()
                                                          : getPositionProperty();
    if (offset < -from || offset > INT64_MAX - from) {
        throw IOException(Vantage::Join("Stream::Seek: ", offset, " bytes from ", from, " is outside the stream."));
    }
    setPositionProperty(from + offset);
    return from + offset;
}

int Stream::ReadByte() {
    std::uint8_t value = 0;
    return Read(&value, 0, 1) == 1 ? value : -1;
}

void Stream::CopyTo(Stream& destination) {
    std::array<std::uint8_t, 16384> block{};
    while (const int count = Read(block.data(), 0, static_cast<int>(block.size()))) {
        destination.Write(block.data(), 0, count);
    }
}
}  // namespace System::IO
