#pragma once
#include "System/ArgumentException.hpp"

namespace System {
/// A null pointer or empty handle where an object is required.
class ArgumentNullException : public ArgumentException {
public:
    using ArgumentException::ArgumentException;
};
}  // namespace System
