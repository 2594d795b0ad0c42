#pragma once
#include <utility>

namespace Vantage {
/// Holds a flag true until the end of the scope, however it ends.
class ScopedFlag {
public:
    explicit ScopedFlag(bool& flag) : flag_(flag), before_(std::exchange(flag, true)) {}
    ScopedFlag(const ScopedFlag&) = delete;
    ScopedFlag& operator=(const ScopedFlag&) = delete;
    ~ScopedFlag() { flag_ = before_; }

private:
    bool& flag_;
    bool before_;
};
}  // namespace Vantage
