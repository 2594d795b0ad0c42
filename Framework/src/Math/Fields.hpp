#pragma once
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

// What the value types' ToString and GetHashCode are made of.
namespace Vantage::Detail {
struct Field {
    Field(std::string_view name, std::string_view value);
    Field(std::string_view name, int value) : Field(name, std::to_string(value)) {}
    /// As .NET prints a float: seven significant digits, whatever the locale.
    Field(std::string_view name, float value);

    std::string Text;
};

/// `{X:1 Y:2}`
std::string FieldsText(std::initializer_list<Field> fields);

inline std::uint32_t FieldHash(int value) { return static_cast<std::uint32_t>(value); }
// 0 and -0 are equal, so they must hash alike.
inline std::uint32_t FieldHash(float value) { return value == 0 ? 0 : std::bit_cast<std::uint32_t>(value); }
template <class T>
auto FieldHash(const T& value) -> decltype(FieldHash(value.GetHashCode())) {
    return FieldHash(value.GetHashCode());
}

/// XNA's recipe: the sum of the fields' hashes.
template <class... Fields>
int FieldsHash(const Fields&... fields) {
    return static_cast<int>((FieldHash(fields) + ...));
}
}  // namespace Vantage::Detail
