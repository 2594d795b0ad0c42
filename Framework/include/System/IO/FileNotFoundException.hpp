#pragma once
#include "System/IO/IOException.hpp"

namespace System::IO {
/// The folder exists, but the file does not.
class FileNotFoundException : public IOException {
public:
    using IOException::IOException;
};
}  // namespace System::IO
