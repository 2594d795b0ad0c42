#pragma once
#include <cstdint>
#include <string>

#include "Vantage/Detail/Wrap.hpp"

namespace Microsoft::Xna::Framework {
/// A pair of whole numbers, such as a pixel or a tile.
struct Point {
    ///@{
    /// The coordinates.
    int X = 0, Y = 0;
    ///@}
    ///@{
    /// (0, 0)
    static const Point Zero;
    static constexpr Point getZeroProperty() { return {}; }
    ///@}

    ///@{
    /// Zero, or the given coordinates.
    constexpr Point() = default;
    constexpr Point(int x, int y) : X(x), Y(y) {}
    ///@}

    ///@{
    /// Coordinate by coordinate, wrapping round on overflow. Division rounds towards zero, and throws ArgumentException
    /// for a zero divisor.
    friend constexpr Point operator+(Point a, Point b) { return Wrapped(Wide{a.X} + b.X, Wide{a.Y} + b.Y); }
    friend constexpr Point operator-(Point a, Point b) { return Wrapped(Wide{a.X} - b.X, Wide{a.Y} - b.Y); }
    friend constexpr Point operator*(Point a, Point b) { return Wrapped(Wide{a.X} * b.X, Wide{a.Y} * b.Y); }
    friend constexpr Point operator/(Point a, Point b) {
        if (b.X == 0 || b.Y == 0) RefuseDivisor(b);
        return Wrapped(Wide{a.X} / b.X, Wide{a.Y} / b.Y);
    }
    constexpr Point& operator+=(Point other) { return *this = *this + other; }
    constexpr Point& operator-=(Point other) { return *this = *this - other; }
    constexpr Point& operator*=(Point other) { return *this = *this * other; }
    constexpr Point& operator/=(Point other) { return *this = *this / other; }
    ///@}

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Point&, const Point&) = default;
    constexpr bool Equals(Point other) const { return *this == other; }
    ///@}
    /// The same for equal points.
    int GetHashCode() const;
    /// `{X:1 Y:2}`
    std::string ToString() const;

private:
    using Wide = std::int64_t;
    static constexpr Point Wrapped(Wide x, Wide y) { return {Vantage::Detail::Wrap(x), Vantage::Detail::Wrap(y)}; }
    [[noreturn]] static void RefuseDivisor(Point divisor);
};

inline constexpr Point Point::Zero{};
}  // namespace Microsoft::Xna::Framework
