#pragma once
#include "Vantage/Detail/Flags.hpp"

namespace System::IO {
/// What others may do to a file while it is open. Vantage locks no file, so every value allows everything.
enum class FileShare {
    None = 0,          ///< Nothing.
    Read = 1,          ///< Read it.
    Write = 2,         ///< Write it.
    ReadWrite = 3,     ///< Both.
    Delete = 4,        ///< Delete it.
    Inheritable = 16,  ///< Child processes inherit it.
};
VANTAGE_FLAGS(FileShare)
}  // namespace System::IO
