#include "System/Seeds.hpp"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <random>

namespace Vantage {
static bool IsRepeatableRun() {
    for (const char* name : {"VANTAGE_FRAMES", "VANTAGE_RECORD", "VANTAGE_REPLAY"}) {
        if (const char* value = std::getenv(name); value && *value) return true;
    }
    return false;
}

// Neighbouring seeds give related numbers, so scatter them. Every step is one-to-one on 31 bits.
static int ScatterSeed(std::uint32_t value) {
    for (int round = 0; round < 3; ++round) {
        value = (value * 0x2C1B3C6DU) & 0x7FFFFFFFU;
        value ^= value >> 15;
    }
    return static_cast<int>(value);
}

static std::atomic<std::uint32_t> repeatableSeeds = 0;

void RestartDefaultSeeds() { repeatableSeeds = 1U << 24; }

int NextDefaultSeed() {
    if (IsRepeatableRun()) return ScatterSeed(++repeatableSeeds);
    static std::atomic<std::uint32_t> count = 0;
    static const std::uint32_t thisRun = std::random_device()();
    return ScatterSeed(++count + thisRun);
}
}  // namespace Vantage
