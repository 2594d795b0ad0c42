#pragma once
#include <string>

#include "Microsoft/Xna/Framework/Rectangle.hpp"
#include "Microsoft/Xna/Framework/Vector2.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage {
/// XNA's Rectangle in floats. Its left and top edges are inside it; its right and bottom are not.
struct RectangleF {
    ///@{
    /// The top left corner and the size.
    float X = 0, Y = 0, Width = 0, Height = 0;
    ///@}

    ///@{
    /// All zeros, or the given corner and size.
    constexpr RectangleF() = default;
    constexpr RectangleF(float x, float y, float width, float height) : X(x), Y(y), Width(width), Height(height) {}
    constexpr RectangleF(Xna::Vector2 position, Xna::Vector2 size)
        : RectangleF(position.X, position.Y, size.X, size.Y) {}
    ///@}
    /// A Rectangle can go wherever a RectangleF is wanted.
    constexpr RectangleF(const Xna::Rectangle& other)
        : RectangleF(static_cast<float>(other.X), static_cast<float>(other.Y), static_cast<float>(other.Width),
                     static_cast<float>(other.Height)) {}
    /// Between two opposite corners, in either order.
    static constexpr RectangleF FromCorners(Xna::Vector2 a, Xna::Vector2 b) {
        const Xna::Vector2 topLeft = Xna::Vector2::Min(a, b);
        return {topLeft, Xna::Vector2::Max(a, b) - topLeft};
    }
    /// Of a given size around a point.
    static constexpr RectangleF FromCenter(Xna::Vector2 center, Xna::Vector2 size) { return {center - size / 2, size}; }

    ///@{
    /// The edges.
    [[nodiscard]] constexpr float getLeft() const { return X; }
    [[nodiscard]] constexpr float getTop() const { return Y; }
    [[nodiscard]] constexpr float getRight() const { return X + Width; }
    [[nodiscard]] constexpr float getBottom() const { return Y + Height; }
    ///@}
    ///@{
    /// Two corners, the middle and the size.
    [[nodiscard]] constexpr Xna::Vector2 getTopLeft() const { return {X, Y}; }
    [[nodiscard]] constexpr Xna::Vector2 getBottomRight() const { return {getRight(), getBottom()}; }
    [[nodiscard]] constexpr Xna::Vector2 getCenter() const { return {X + Width / 2, Y + Height / 2}; }
    [[nodiscard]] constexpr Xna::Vector2 getSize() const { return {Width, Height}; }
    ///@}
    /// Whether it has no area, wherever it is: a side is zero, negative or NaN.
    [[nodiscard]] constexpr bool IsEmpty() const { return !(Width > 0 && Height > 0); }

    ///@{
    /// Whether a point, or all of a rectangle, is inside.
    [[nodiscard]] constexpr bool Contains(Xna::Vector2 point) const {
        return X <= point.X && point.X < getRight() && Y <= point.Y && point.Y < getBottom();
    }
    [[nodiscard]] constexpr bool Contains(const RectangleF& other) const {
        return X <= other.X && other.getRight() <= getRight() && Y <= other.Y && other.getBottom() <= getBottom();
    }
    ///@}
    /// Whether they overlap. Sharing an edge is not enough.
    [[nodiscard]] constexpr bool Intersects(const RectangleF& other) const {
        return other.X < getRight() && X < other.getRight() && other.Y < getBottom() && Y < other.getBottom();
    }
    /// The overlap, or all zeros.
    static constexpr RectangleF Intersect(const RectangleF& a, const RectangleF& b) {
        if (!a.Intersects(b)) return {};
        const Xna::Vector2 topLeft = Xna::Vector2::Max(a.getTopLeft(), b.getTopLeft());
        return {topLeft, Xna::Vector2::Min(a.getBottomRight(), b.getBottomRight()) - topLeft};
    }
    /// The smallest rectangle that holds both. An empty one still counts as a point.
    static constexpr RectangleF Union(const RectangleF& a, const RectangleF& b) {
        return FromCorners(Xna::Vector2::Min(a.getTopLeft(), b.getTopLeft()),
                           Xna::Vector2::Max(a.getBottomRight(), b.getBottomRight()));
    }

    /// Moves the rectangle.
    constexpr void Offset(Xna::Vector2 amount) { *this = {getTopLeft() + amount, getSize()}; }
    /// Pushes each edge outwards, so the size grows by twice these amounts.
    constexpr void Inflate(float horizontal, float vertical) {
        *this = {X - horizontal, Y - vertical, Width + 2 * horizontal, Height + 2 * vertical};
    }

    /// Exact comparison.
    friend constexpr bool operator==(const RectangleF&, const RectangleF&) = default;
    /// `{X:1 Y:2.5 Width:3 Height:4}`
    [[nodiscard]] std::string ToString() const;
};
}  // namespace Vantage
