#pragma once
#include <cstdint>

namespace Tests {
/// False under ThreadSanitizer, whose own operator new cannot be replaced. The counts are then zero.
bool CountsAllocations();
/// How many times this thread has called operator new.
std::int64_t AllocationsSoFar();
/// The blocks from operator new that have not been deleted, on all threads.
std::int64_t BlocksInUse();
/// The bytes that malloc has given out, to the drivers too. Zero where the system does not say.
std::int64_t BytesInUse();
/// Whether this is a build with AddressSanitizer or ThreadSanitizer.
bool IsSanitized();
}  // namespace Tests
