#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace Vantage::Detail {
// Four numbers that are worked on at once. GCC and Clang turn this into the vector instructions that every x86-64 and
// ARM64 processor has, and turn a value built from the lanes of others into shuffles.
#ifdef __GNUC__
using Float4 = float __attribute__((vector_size(16)));

inline Float4 ToFloats(int a, int b, int c, int d) {
    using Int4 = int __attribute__((vector_size(16)));
    return __builtin_convertvector((Int4{a, b, c, d}), Float4);
}

/// Two floats, twice over.
template <class Pair>
Float4 Twice(Pair pair) {
    using Double2 = double __attribute__((vector_size(16)));
    const auto both = std::bit_cast<double>(pair);
    return std::bit_cast<Float4>(Double2{both, both});
}

inline bool AnyBelow(Float4 value, Float4 limit) {
    const auto below = value < limit;
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Float4>(below)) != 0;
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(below);
    return (halves[0] | halves[1]) != 0;
#endif
}

/// Starts to fetch the memory that many bytes further on, which need not exist.
inline void Prefetch(const void* address, std::size_t ahead = 0) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave its array.
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(address) + ahead));
}
#else
struct alignas(16) Float4 {
    float Lanes[4];
    float operator[](int lane) const { return Lanes[lane]; }
};

inline Float4 operator+(Float4 a, Float4 b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}; }
inline Float4 operator-(Float4 a, Float4 b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]}; }
inline Float4 operator*(Float4 a, Float4 b) { return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}; }
inline Float4 operator/(Float4 a, Float4 b) { return {a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]}; }

inline Float4 ToFloats(int a, int b, int c, int d) {
    return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), static_cast<float>(d)};
}

template <class Pair>
Float4 Twice(Pair pair) {
    return std::bit_cast<Float4>(std::array{pair, pair});
}

inline bool AnyBelow(Float4 a, Float4 b) { return a[0] < b[0] || a[1] < b[1] || a[2] < b[2] || a[3] < b[3]; }

inline void Prefetch(const void* /*address*/, std::size_t /*ahead*/ = 0) {}
#endif

inline Float4 Splat(float value) { return Float4{value, value, value, value}; }

/// Where either is NaN, gives the second.
inline Float4 Max(Float4 a, Float4 b) {
#ifdef __GNUC__
    return a > b ? a : b;
#else
    return {std::max(b[0], a[0]), std::max(b[1], a[1]), std::max(b[2], a[2]), std::max(b[3], a[3])};
#endif
}

/// Picks four lanes: 0 to 3 from the first value, 4 to 7 from the second.
template <int A, int B, int C, int D>
Float4 Shuffle(Float4 first, Float4 second) {
#if defined(__GNUC__) && !defined(__clang__)
    using Int4 = int __attribute__((vector_size(16)));
    return __builtin_shuffle(first, second, Int4{A, B, C, D});
#else
    const auto lane = [&](int index) { return index < 4 ? first[index] : second[index - 4]; };
    return Float4{lane(A), lane(B), lane(C), lane(D)};
#endif
}

template <int A, int B, int C, int D>
Float4 Shuffle(Float4 value) {
    return Shuffle<A, B, C, D>(value, value);
}
}  // namespace Vantage::Detail
