#pragma once
#include "System/Exception.hpp"

namespace System {
/// A call that the object's present state does not allow.
class InvalidOperationException : public Exception {
public:
    using Exception::Exception;
};
}  // namespace System
