#pragma once
#include <algorithm>
#include <climits>
#include <cstddef>
#include <span>

#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/IO/Stream.hpp"
#include "System/ObjectDisposedException.hpp"
#include "System/Text.hpp"

namespace Vantage {
inline void RequireOpenStream(const char* call, bool open) {
    if (!open) throw System::ObjectDisposedException(Join(call, ": the stream is closed. Open it again first."));
}

inline void RequireStreamBuffer(const char* call, const std::uint8_t* buffer, int offset, int count) {
    if (offset < 0 || count < 0) {
        throw System::ArgumentOutOfRangeException(
            Join(call, ": the offset is ", offset, " and the count is ", count, ". Neither may be negative."));
    }
    if (!buffer && (count > 0 || offset > 0)) throw System::ArgumentNullException(Join(call, ": the buffer is null."));
}

/// For a position or a length.
inline void RequireStreamPlace(const char* call, std::int64_t value, std::int64_t min, std::int64_t max) {
    if (value < min || value > max) {
        throw System::ArgumentOutOfRangeException(Join(call, "(", value, "): it must be from ", min, " to ", max, "."));
    }
}

/// As much of `size` as one Read or Write can take.
inline int OneTransfer(std::size_t size) { return static_cast<int>(std::min<std::size_t>(size, INT_MAX)); }

inline void WriteAll(System::IO::Stream& stream, std::span<const std::byte> bytes) {
    while (const int count = OneTransfer(bytes.size())) {
        stream.Write(reinterpret_cast<const std::uint8_t*>(bytes.data()), 0, count);
        bytes = bytes.subspan(static_cast<std::size_t>(count));
    }
}
}  // namespace Vantage
