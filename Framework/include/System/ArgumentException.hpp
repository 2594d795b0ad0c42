#pragma once
#include "System/Exception.hpp"

namespace System {
/// An argument that the call cannot accept.
class ArgumentException : public Exception {
public:
    using Exception::Exception;
};
}  // namespace System
