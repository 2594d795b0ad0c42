#include "Game/Allocations.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

#ifdef __has_feature
#define HAS_FEATURE(name) __has_feature(name)
#else
#define HAS_FEATURE(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || HAS_FEATURE(address_sanitizer)
#define WITH_SANITIZER
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

static constinit thread_local std::int64_t allocationsSoFar = 0;
static constinit std::atomic<std::int64_t> blocksInUse = 0;

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is what new is made of.
// Every plain form is replaced, since AddressSanitizer's would not call on these as the standard library's do.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* block = std::malloc(size == 0 ? 1 : size);
    ++allocationsSoFar;
    if (block) ++blocksInUse;
    return block;
}
void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}
void operator delete(void* block) noexcept {
    if (block) --blocksInUse;
    std::free(block);
}
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new[](std::size_t size, const std::nothrow_t& tag) noexcept { return operator new(size, tag); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
void operator delete[](void* block, std::size_t /*size*/) noexcept { operator delete(block); }
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace Tests {
std::int64_t AllocationsSoFar() { return allocationsSoFar; }
std::int64_t BlocksInUse() { return blocksInUse; }

#ifdef WITH_SANITIZER
bool IsSanitized() { return true; }
std::int64_t BytesInUse() { return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes()); }
#else
bool IsSanitized() { return false; }
std::int64_t BytesInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}
#endif
}  // namespace Tests
