#pragma once

namespace System::IO {
/// Where the offset of Stream::Seek counts from.
enum class SeekOrigin {
    Begin = 0,    ///< The first byte.
    Current = 1,  ///< The present position.
    End = 2,      ///< Just after the last byte.
};
}  // namespace System::IO
