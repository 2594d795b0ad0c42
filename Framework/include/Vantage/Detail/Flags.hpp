#pragma once
#include <type_traits>

/// What Vantage's headers need and games do not.
namespace Vantage::Detail {
/// The number behind an enum's value.
template <class Enum>
constexpr auto Bits(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// Whether `value` has every bit of `flag`.
template <class Enum>
constexpr bool HasFlag(Enum value, Enum flag) {
    return (Bits(value) & Bits(flag)) == Bits(flag);
}
}  // namespace Vantage::Detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and an operator.
/// One binary operator of a flags enum, with its compound assignment.
#define VANTAGE_FLAGS_OPERATOR(Enum, op)                                                    \
    constexpr Enum operator op(Enum a, Enum b) {                                            \
        return static_cast<Enum>(::Vantage::Detail::Bits(a) op ::Vantage::Detail::Bits(b)); \
    }                                                                                       \
    constexpr Enum& operator op##=(Enum& a, Enum b) { return a = a op b; }

/// Gives an enum class the bitwise operators. Use it in the enum's own namespace.
#define VANTAGE_FLAGS(Enum)         \
    VANTAGE_FLAGS_OPERATOR(Enum, |) \
    VANTAGE_FLAGS_OPERATOR(Enum, &) \
    VANTAGE_FLAGS_OPERATOR(Enum, ^) \
    constexpr Enum operator~(Enum a) { return static_cast<Enum>(~::Vantage::Detail::Bits(a)); }
// NOLINTEND(bugprone-macro-parentheses)
