#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace System {
/// .NET's generator: a seed gives the same numbers here as it does in a C# game.
class Random {
public:
    /// Every object gets a different seed. With `VANTAGE_FRAMES`, `VANTAGE_RECORD` or `VANTAGE_REPLAY` set, every run
    /// hands out the same seeds in the same order.
    Random();
    /// A seed and its negative give the same numbers.
    explicit Random(int seed);

    /// From 0 up to, but not including, the largest int.
    int Next();
    /// From 0 up to, but not including, `maxValue`. Throws ArgumentOutOfRangeException if that is negative.
    int Next(int maxValue);
    /// From `minValue` up to, but not including, `maxValue`. Equal limits give `minValue`; crossed ones throw
    /// ArgumentOutOfRangeException.
    int Next(int minValue, int maxValue);
    /// From 0 up to, but not including, 1.
    double NextDouble();
    /// Overwrites every byte.
    void NextBytes(std::vector<std::uint8_t>& buffer);

private:
    std::array<int, 56> state_{};  // The algorithm counts from 1.
    std::size_t lead_ = 0;
    std::size_t lag_ = 21;
};
}  // namespace System
