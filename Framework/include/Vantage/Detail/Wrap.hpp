#pragma once
#include <cstdint>

namespace Vantage::Detail {
/// Keeps the low 32 bits, as C#'s int arithmetic does where C++'s would be undefined.
constexpr int Wrap(std::int64_t value) { return static_cast<int>(value); }

///@{
/// Sums and differences that wrap round.
constexpr int WrappingAdd(int a, int b) { return Wrap(std::int64_t{a} + b); }
constexpr int WrappingSubtract(int a, int b) { return Wrap(std::int64_t{a} - b); }
///@}
}  // namespace Vantage::Detail
