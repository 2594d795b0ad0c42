#pragma once
// Catch2 2 and 3 behind one name.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
#else
#include <catch2/catch.hpp>
inline auto ContainsSubstring(const std::string& text) { return Catch::Matchers::Contains(text); }
#endif

/// Failed checks print any value that has a ToString, such as XNA's vectors and colours.
template <class T>
struct Catch::StringMaker<
    T, std::enable_if_t<std::is_same_v<decltype(std::declval<const T&>().ToString()), std::string>>> {
    static std::string convert(const T& value) { return value.ToString(); }
};
