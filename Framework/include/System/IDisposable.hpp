#pragma once

namespace System {
/// Something that can give up what it holds before it is destroyed.
class IDisposable {
public:
    virtual ~IDisposable() = default;

    /// Releases what the object holds. Calling it again does nothing.
    virtual void Dispose() = 0;
};
}  // namespace System
