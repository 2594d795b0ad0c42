#pragma once
#include "System/ArgumentException.hpp"

namespace System {
/// A number outside the range that the call accepts.
class ArgumentOutOfRangeException : public ArgumentException {
public:
    using ArgumentException::ArgumentException;
};
}  // namespace System
