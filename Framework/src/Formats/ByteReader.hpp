#pragma once
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

#include "Formats/FormatError.hpp"

namespace Vantage::Formats {
using Bytes = std::span<const std::uint8_t>;

/// The same bytes as characters.
inline std::string_view AsChars(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
/// The same characters as bytes.
inline Bytes AsBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Reads borrowed bytes in order. Going past their end throws FormatError.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes) : rest_(bytes) {}

    [[nodiscard]] std::size_t Remaining() const { return rest_.size(); }

    Bytes Take(std::size_t count) {
        if (count > rest_.size()) {
            throw FormatError("the file is cut short: ", count, " more bytes are needed, and ", rest_.size(),
                              " remain");
        }
        const Bytes taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    /// A little-endian number, or a struct of them with no padding, such as a Rectangle.
    template <class T>
    requires(std::is_trivially_copyable_v<T> && !std::is_same_v<T, bool>) T Read() {
        static_assert(std::endian::native == std::endian::little);
        T value;
        std::memcpy(&value, Take(sizeof value).data(), sizeof value);
        return value;
    }

    template <std::unsigned_integral T>
    T ReadBigEndian() {
        T value = 0;
        for (const std::uint8_t byte : Take(sizeof value)) value = static_cast<T>(value << 8 | byte);
        return value;
    }

    /// A 32-bit count of items that each take at least itemSize bytes. They are known to fit in what remains, so it is
    /// safe to allocate for them.
    std::size_t ReadCount(std::size_t itemSize) {
        const std::size_t count = Read<std::uint32_t>();
        if (count > rest_.size() / itemSize) {
            throw FormatError("the file is cut short: it lists ", count, " items, and ", rest_.size(), " bytes remain");
        }
        return count;
    }

private:
    Bytes rest_;
};
}  // namespace Vantage::Formats
