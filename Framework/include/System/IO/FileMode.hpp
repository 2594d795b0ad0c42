#pragma once

namespace System::IO {
/// What opening a file does when it exists, and when it does not.
enum class FileMode {
    CreateNew = 1,     ///< Makes the file; it must not exist.
    Create = 2,        ///< Makes the file, or empties it.
    Open = 3,          ///< The file must exist.
    OpenOrCreate = 4,  ///< Makes the file, or keeps what it holds.
    Truncate = 5,      ///< Empties the file; it must exist.
    Append = 6,        ///< Like OpenOrCreate, but only writes, and only after what the file holds.
};
}  // namespace System::IO
