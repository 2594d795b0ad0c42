#include "System/Random.hpp"

#include <climits>
#include <cstdlib>

#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Seeds.hpp"
#include "System/Text.hpp"
#include "Vantage/Detail/Wrap.hpp"

// Knuth's subtractive generator, with .NET's constants.
namespace System {
static int SubtractModulo(int a, int b) {
    const int difference = Vantage::Detail::WrappingSubtract(a, b);
    return difference < 0 ? difference + INT_MAX : difference;
}

Random::Random() : Random(Vantage::NextDefaultSeed()) {}

Random::Random(int seed) {
    int previous = state_[55] = 161803398 - (seed == INT_MIN ? INT_MAX : std::abs(seed));
    int next = 1;
    for (std::size_t i = 1; i < 55; ++i) {
        const int current = state_[21 * i % 55] = next;
        next = SubtractModulo(previous, current);
        previous = current;
    }
    for (int pass = 0; pass < 4; ++pass) {
        for (std::size_t i = 1; i <= 55; ++i) state_[i] = SubtractModulo(state_[i], state_[1 + (i + 30) % 55]);
    }
}

int Random::Next() {
    lead_ = lead_ == 55 ? 1 : lead_ + 1;
    lag_ = lag_ == 55 ? 1 : lag_ + 1;
    const int value = SubtractModulo(state_[lead_], state_[lag_]);
    return state_[lead_] = value == INT_MAX ? value - 1 : value;
}

int Random::Next(int maxValue) { return Next(0, maxValue); }

int Random::Next(int minValue, int maxValue) {
    if (minValue > maxValue) {
        throw ArgumentOutOfRangeException(Vantage::Join("Random::Next: the upper limit, ", maxValue,
                                                        ", must not be below the lower one, ", minValue, "."));
    }
    const double range = static_cast<double>(maxValue) - minValue;
    if (range <= INT_MAX) return static_cast<int>(NextDouble() * range) + minValue;

    // One draw has only 31 bits, so a second gives it a sign.
    const int magnitude = Next();
    const double wide = Next() % 2 == 0 ? -magnitude : magnitude;
    const double share = (wide + (INT_MAX - 1.0)) / (2.0 * INT_MAX - 1);
    return static_cast<int>(static_cast<std::int64_t>(share * range) + minValue);
}

double Random::NextDouble() { return Next() * (1.0 / INT_MAX); }

void Random::NextBytes(std::vector<std::uint8_t>& buffer) {
    for (std::uint8_t& byte : buffer) byte = static_cast<std::uint8_t>(Next());
}
}  // namespace System
