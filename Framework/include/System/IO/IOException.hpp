#pragma once
#include "System/Exception.hpp"

namespace System::IO {
/// A file or stream could not be opened, read or written.
class IOException : public Exception {
public:
    using Exception::Exception;
};
}  // namespace System::IO
