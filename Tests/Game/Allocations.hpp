#pragma once
#include <cstdint>

namespace Tests {
/// How many times this thread has called operator new.
std::int64_t AllocationsSoFar();
/// The blocks from operator new that have not been deleted, on all threads.
std::int64_t BlocksInUse();
/// The bytes that malloc has given out, to the drivers too. Zero where the system does not say.
std::int64_t BytesInUse();
/// Whether this is a build with AddressSanitizer.
bool IsSanitized();
}  // namespace Tests
