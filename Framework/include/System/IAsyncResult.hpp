#pragma once
#include <functional>

namespace System {
/// What a `Begin...` call returns, to be passed to the matching `End...` call.
class IAsyncResult {
public:
    virtual ~IAsyncResult() = default;

    /// The pointer that the caller gave to `Begin...`.
    [[nodiscard]] virtual void* getAsyncStateProperty() const = 0;
    /// Whether the operation has finished.
    [[nodiscard]] virtual bool getIsCompletedProperty() const = 0;
    /// Whether it finished before `Begin...` returned.
    [[nodiscard]] virtual bool getCompletedSynchronouslyProperty() const = 0;
};

/// Called when an operation finishes. It may be null.
using AsyncCallback = std::function<void(IAsyncResult*)>;
}  // namespace System
