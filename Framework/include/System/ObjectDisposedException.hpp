#pragma once
#include "System/InvalidOperationException.hpp"

namespace System {
/// An object was used after it was disposed or closed.
class ObjectDisposedException : public InvalidOperationException {
public:
    using InvalidOperationException::InvalidOperationException;
};
}  // namespace System
