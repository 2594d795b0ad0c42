#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Point.hpp"

namespace Microsoft::Xna::Framework {
/// An area in whole numbers, with Y pointing down. Its left and top edges are inside it; its right and bottom are not.
struct Rectangle {
    ///@{
    /// The top left corner and the size.
    int X = 0, Y = 0, Width = 0, Height = 0;
    ///@}
    ///@{
    /// All zeros.
    static const Rectangle Empty;
    static constexpr Rectangle getEmptyProperty() { return {}; }
    ///@}

    ///@{
    /// Empty, or the given corner and size.
    constexpr Rectangle() = default;
    constexpr Rectangle(int x, int y, int width, int height) : X(x), Y(y), Width(width), Height(height) {}
    ///@}

    ///@{
    /// The edges. Right is `X + Width`, one past the last column.
    constexpr int getLeftProperty() const { return X; }
    constexpr int getTopProperty() const { return Y; }
    constexpr int getRightProperty() const { return Vantage::Detail::WrappingAdd(X, Width); }
    constexpr int getBottomProperty() const { return Vantage::Detail::WrappingAdd(Y, Height); }
    ///@}
    ///@{
    /// The top left corner.
    constexpr Point getLocationProperty() const { return {X, Y}; }
    constexpr void setLocationProperty(Point value) { *this = {value.X, value.Y, Width, Height}; }
    ///@}
    /// The corner plus half the size, rounded towards zero.
    constexpr Point getCenterProperty() const { return Point(X, Y) + Point(Width / 2, Height / 2); }
    /// As in XNA, true only when the position is zero as well as the size.
    constexpr bool getIsEmptyProperty() const { return X == 0 && Y == 0 && Width == 0 && Height == 0; }

    ///@{
    /// Whether a point, or all of a rectangle, is inside.
    constexpr bool Contains(int x, int y) const {
        return X <= x && x < getRightProperty() && Y <= y && y < getBottomProperty();
    }
    constexpr bool Contains(Point point) const { return Contains(point.X, point.Y); }
    constexpr void Contains(const Point& point, bool& result) const { result = Contains(point); }
    constexpr bool Contains(Rectangle other) const {
        return X <= other.X && other.getRightProperty() <= getRightProperty() && Y <= other.Y &&
               other.getBottomProperty() <= getBottomProperty();
    }
    constexpr void Contains(const Rectangle& other, bool& result) const { result = Contains(other); }
    ///@}
    ///@{
    /// Whether they overlap. Sharing an edge is not enough.
    constexpr bool Intersects(Rectangle other) const {
        return other.X < getRightProperty() && X < other.getRightProperty() && other.Y < getBottomProperty() &&
               Y < other.getBottomProperty();
    }
    constexpr void Intersects(const Rectangle& other, bool& result) const { result = Intersects(other); }
    ///@}
    ///@{
    /// The overlap, or Empty.
    static Rectangle Intersect(Rectangle a, Rectangle b);
    static void Intersect(const Rectangle& a, const Rectangle& b, Rectangle& result) { result = Intersect(a, b); }
    ///@}
    ///@{
    /// The smallest rectangle that holds both. An empty one still counts as a point.
    static Rectangle Union(Rectangle a, Rectangle b);
    static void Union(const Rectangle& a, const Rectangle& b, Rectangle& result) { result = Union(a, b); }
    ///@}

    ///@{
    /// Moves the rectangle.
    constexpr void Offset(Point amount) { setLocationProperty(getLocationProperty() + amount); }
    constexpr void Offset(int x, int y) { Offset(Point(x, y)); }
    ///@}
    /// Pushes each edge outwards, so the size grows by twice these amounts.
    constexpr void Inflate(int horizontal, int vertical) {
        const Point amount(horizontal, vertical);
        const Point corner = Point(X, Y) - amount, size = Point(Width, Height) + amount + amount;
        *this = {corner.X, corner.Y, size.X, size.Y};
    }

    ///@{
    /// Exact comparison.
    friend constexpr bool operator==(const Rectangle&, const Rectangle&) = default;
    constexpr bool Equals(Rectangle other) const { return *this == other; }
    ///@}
    /// The same for equal rectangles.
    int GetHashCode() const;
    /// `{X:1 Y:2 Width:3 Height:4}`
    std::string ToString() const;
};

inline constexpr Rectangle Rectangle::Empty{};
}  // namespace Microsoft::Xna::Framework
