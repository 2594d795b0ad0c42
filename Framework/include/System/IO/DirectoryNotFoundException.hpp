#pragma once
#include "System/IO/IOException.hpp"

namespace System::IO {
/// A folder on the path does not exist.
class DirectoryNotFoundException : public IOException {
public:
    using IOException::IOException;
};
}  // namespace System::IO
