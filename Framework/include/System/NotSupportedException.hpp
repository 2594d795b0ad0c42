#pragma once
#include "System/Exception.hpp"

namespace System {
/// A call that this kind of object can never carry out.
class NotSupportedException : public Exception {
public:
    using Exception::Exception;
};
}  // namespace System
