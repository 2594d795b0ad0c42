#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace System::IO {
/// What a stream may do to its file.
enum class FileAccess {
    Read = 1,       ///< Only read.
    Write = 2,      ///< Only write.
    ReadWrite = 3,  ///< Both.
};
VANTAGE_FLAGS(FileAccess)
}  // namespace System::IO
