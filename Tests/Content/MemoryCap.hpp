#pragma once
// Only Linux counts all allocations against the limit, and sanitizers reserve terabytes for their own use.
#if !defined(__linux__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define TESTS_LACK_MEMORY_CAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define TESTS_LACK_MEMORY_CAP
#endif
#endif

#ifdef TESTS_LACK_MEMORY_CAP
namespace Tests {
struct MemoryCap {};
}  // namespace Tests
#else
#include <sys/resource.h>

#include <algorithm>

#include "Support/Catch.hpp"

namespace Tests {
/// While it lives, the whole process can allocate no more than 1 GiB.
class MemoryCap {
public:
    MemoryCap() {
        REQUIRE(getrlimit(RLIMIT_DATA, &before_) == 0);
        const rlimit capped{std::min(before_.rlim_cur, rlim_t{1} << 30), before_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_DATA, &capped) == 0);
    }
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;
    ~MemoryCap() { setrlimit(RLIMIT_DATA, &before_); }

private:
    rlimit before_{};
};
}  // namespace Tests
#endif
