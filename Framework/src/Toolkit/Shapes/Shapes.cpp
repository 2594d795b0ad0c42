#include "Vantage/Shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "Toolkit/Shapes/Sweep.hpp"
#include "Vantage/Quads.hpp"

namespace Vantage {
using Xna::Color;
using Xna::Vector2;
using Xna::Graphics::SpriteBatch;

namespace {
bool IsLength(float value) { return value > 0 && std::isfinite(value); }

bool AllFinite(std::span<const Vector2> points) {
    return std::all_of(points.begin(), points.end(),
                       [](Vector2 p) { return std::isfinite(p.X) && std::isfinite(p.Y); });
}

float CrossOf(Vector2 a, Vector2 b) { return a.X * b.Y - a.Y * b.X; }

/// Fills all that a closed outline winds round, with quads that neither overlap nor leave cracks.
void FillWound(SpriteBatch& batch, std::span<const Vector2> outline, Color color, float depth) {
    using Corner = std::pair<float, float>;    // Y and then X, so that the corners of one level sort together.
    thread_local std::vector<Corner> corners;  // It keeps its memory from frame to frame.
    const std::span<const Detail::Trapezoid> pieces = Detail::FindTrapezoids(outline);
    corners.clear();
    for (const auto& [top, bottom, topLeft, topRight, bottomLeft, bottomRight] : pieces)
        corners.insert(corners.end(), {{top, topLeft}, {top, topRight}, {bottom, bottomLeft}, {bottom, bottomRight}});
    std::sort(corners.begin(), corners.end());
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());

    // A neighbour's corner in the middle of a side would open a crack once the graphics card rounds it, so a triangle
    // is cut off up to each.
    const auto cutSide = [&](Vector2& left, float right, Vector2 apex) {
        auto corner = std::upper_bound(corners.begin(), corners.end(), Corner(left.Y, left.X));
        for (; corner != corners.end() && *corner < Corner(left.Y, right); left.X = (corner++)->second)
            DrawQuad(batch, {left, {corner->second, left.Y}, apex, apex}, color, depth);
    };
    for (const Detail::Trapezoid& piece : pieces) {
        Vector2 top(piece.TopLeft, piece.Top), bottom(piece.BottomLeft, piece.Bottom);
        cutSide(top, piece.TopRight, bottom);
        cutSide(bottom, piece.BottomRight, top);
        DrawQuad(batch, {top, {piece.TopRight, top.Y}, {piece.BottomRight, bottom.Y}, bottom}, color, depth);
    }
}

/// The way from one point to another.
struct Leg {
    Leg(Vector2 from, Vector2 to)
        : Length((to - from).Length()), Along((to - from) / Length), Side(-Along.Y, Along.X) {}
    float Length;
    Vector2 Along, Side;
};

/// A thick line as its two borders. Points with the same index face each other across it.
struct Stroke {
    std::vector<Vector2> Left, Right;

    void Add(Vector2 left, Vector2 right) {
        Left.push_back(left);
        Right.push_back(right);
    }

    void AddEnd(Vector2 point, const Leg& leg, float half) { Add(point + leg.Side * half, point - leg.Side * half); }

    void AddCorner(Vector2 point, const Leg& in, const Leg& out, float half) {
        constexpr float MitreLimit = 4;  // In thicknesses, as in SVG.
        const float bend = 1 + Vector2::Dot(in.Along, out.Along), turn = CrossOf(in.Along, out.Along);
        const bool mitred = bend * MitreLimit * MitreLimit >= 2;
        const Vector2 mitre = mitred ? (in.Side + out.Side) * (half / bend) : Vector2::Zero;
        if (mitred && 2 * half * std::abs(turn) <= bend * std::min(in.Length, out.Length)) {
            return Add(point + mitre, point - mitre);
        }
        // There is no room for an inner corner: one leg ends square, and its outer border swings round the point.
        const auto swing = [&](Vector2 offset) { turn > 0 ? Add(point, point - offset) : Add(point + offset, point); };
        AddEnd(point, in, half);
        swing(in.Side * half);
        if (mitred) swing(mitre);
        swing(out.Side * half);
        AddEnd(point, out, half);
    }
};

void DrawPath(SpriteBatch& batch, std::span<const Vector2> given, bool closed, Color color, float thickness,
              float depth) {
    thread_local std::vector<Vector2> points;  // These keep their memory from frame to frame.
    thread_local Stroke stroke;
    const auto apart = [](Vector2 a, Vector2 b) { return Vector2::DistanceSquared(a, b) > 0; };
    if (!IsLength(thickness) || !AllFinite(given)) return;
    points.clear();
    for (const Vector2 point : given) {
        if (points.empty() || apart(points.back(), point)) points.push_back(point);
    }
    while (closed && points.size() > 1 && !apart(points.back(), points.front())) points.pop_back();
    if (points.size() < 2) return;

    const float half = thickness / 2;
    stroke.Left.clear();
    stroke.Right.clear();
    Leg in = closed ? Leg(points.back(), points[0]) : Leg(points[0], points[1]);
    if (!closed) stroke.AddEnd(points[0], in, half);
    for (std::size_t i = closed ? 0 : 1; i < points.size() - (closed ? 0 : 1); ++i) {
        const Leg out(points[i], points[(i + 1) % points.size()]);
        stroke.AddCorner(points[i], std::exchange(in, out), out, half);
    }
    closed ? stroke.Add(stroke.Left[0], stroke.Right[0]) : stroke.AddEnd(points.back(), in, half);

    auto& [left, right] = stroke;
    if (!OverlapsShow(batch, color)) {
        for (std::size_t i = 1; i < left.size(); ++i) {
            DrawQuad(batch, {left[i - 1], left[i], right[i], right[i - 1]}, color, depth);
        }
    } else {
        left.insert(left.end(), right.rbegin(), right.rend());
        if (AllFinite(left)) FillWound(batch, left, color, depth);
    }
}

/// True if the outline always turns the same way, and goes round once.
bool IsConvex(std::span<const Vector2> points) {
    bool left = false, right = false;
    int reversals = 0;
    float heading = 0;
    Vector2 last = points.back(), in = last - points[points.size() - 2];
    for (const Vector2 point : points) {
        const Vector2 out = point - std::exchange(last, point);
        const float turn = CrossOf(in, out);
        if (turn == 0 && Vector2::Dot(in, out) <= 0) return false;
        left |= turn < 0;
        right |= turn > 0;
        reversals += out.X * heading < 0;
        if (out.X != 0) heading = out.X;
        in = out;
    }
    return !(left && right) && reversals <= 2;
}

/// Calls `side(from, to)` with unit vectors for the sides of a quarter circle, enough of them to stay within a tenth of
/// a pixel of the curve on the screen.
template <class Side>
void WalkQuarterCircle(const SpriteBatch& batch, float radius, Side side) {
    const Xna::Matrix& view = GetTransform(batch);
    const float zoom = std::max(Vector2(view.M11, view.M21).Length(), Vector2(view.M12, view.M22).Length());
    constexpr float Quarter = std::numbers::pi_v<float> / 2, Tolerance = 0.1f;
    const float wanted = std::ceil(Quarter * std::sqrt(radius * zoom / (8 * Tolerance)));
    const int sides = wanted > 2 ? static_cast<int>(std::min(wanted, 2048.0f)) : 2;
    const double step = std::numbers::pi / 2 / sides, cosine = std::cos(step), sine = std::sin(step);
    double x = 1, y = 0;
    Vector2 from = Vector2::UnitX;
    for (int i = 1; i <= sides; ++i) {
        y = std::exchange(x, x * cosine - y * sine) * sine + y * cosine;
        const Vector2 to = i < sides ? Vector2(static_cast<float>(x), static_cast<float>(y)) : Vector2::UnitY;
        side(std::exchange(from, to), to);
    }
}

std::array<Vector2, 4> CornersOf(const RectangleF& box, float inset) {
    const float left = box.X + inset, right = box.X + box.Width - inset;
    const float top = box.Y + inset, bottom = box.Y + box.Height - inset;
    return {Vector2(left, top), Vector2(right, top), Vector2(right, bottom), Vector2(left, bottom)};
}
}  // namespace

void DrawLine(SpriteBatch& batch, Vector2 from, Vector2 to, Color color, float thickness, float layerDepth) {
    const Leg leg(from, to);
    if (!IsLength(leg.Length) || !IsLength(thickness)) return;
    const Vector2 side = leg.Side * (thickness / 2);
    DrawQuad(batch, {from + side, to + side, to - side, from - side}, color, layerDepth);
}

void DrawPolyline(SpriteBatch& batch, std::span<const Vector2> points, Color color, float thickness, float layerDepth) {
    DrawPath(batch, points, false, color, thickness, layerDepth);
}

void DrawPolygon(SpriteBatch& batch, std::span<const Vector2> points, Color color, float thickness, float layerDepth) {
    DrawPath(batch, points, true, color, thickness, layerDepth);
}

void FillPolygon(SpriteBatch& batch, std::span<const Vector2> points, Color color, float layerDepth) {
    if (points.size() < 3 || !AllFinite(points)) return;
    if (!IsConvex(points)) return FillWound(batch, points, color, layerDepth);
    for (std::size_t i = 1; i + 1 < points.size(); i += 2) {
        const Vector2 fourth = points[std::min(i + 2, points.size() - 1)];
        DrawQuad(batch, {points[0], points[i], points[i + 1], fourth}, color, layerDepth);
    }
}

void DrawRectangle(SpriteBatch& batch, const RectangleF& rectangle, Color color, float thickness, float layerDepth) {
    if (!(thickness > 0) || !IsLength(rectangle.Width) || !IsLength(rectangle.Height)) return;
    if (2 * thickness >= std::min(rectangle.Width, rectangle.Height)) {
        return FillRectangle(batch, rectangle, color, layerDepth);
    }
    const std::array<Vector2, 4> outer = CornersOf(rectangle, 0), inner = CornersOf(rectangle, thickness);
    for (std::size_t i = 0; i < 4; ++i) {
        DrawQuad(batch, {outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]}, color, layerDepth);
    }
}

void FillRectangle(SpriteBatch& batch, const RectangleF& rectangle, Color color, float layerDepth) {
    if (!IsLength(rectangle.Width) || !IsLength(rectangle.Height)) return;
    DrawQuad(batch, CornersOf(rectangle, 0), color, layerDepth);
}

void DrawCircle(SpriteBatch& batch, Vector2 center, float radius, Color color, float thickness, float layerDepth) {
    if (!IsLength(radius) || !(thickness > 0)) return;
    if (thickness >= radius) return FillCircle(batch, center, radius, color, layerDepth);
    WalkQuarterCircle(batch, radius, [&](Vector2 from, Vector2 to) {
        for (const Vector2 mirror : {Vector2(1, 1), Vector2(-1, 1), Vector2(-1, -1), Vector2(1, -1)}) {
            const Vector2 outer = mirror * radius, inner = mirror * (radius - thickness);
            DrawQuad(batch, {center + from * outer, center + to * outer, center + to * inner, center + from * inner},
                     color, layerDepth);
        }
    });
}

void FillCircle(SpriteBatch& batch, Vector2 center, float radius, Color color, float layerDepth) {
    if (!IsLength(radius)) return;
    WalkQuarterCircle(batch, radius, [&](Vector2 from, Vector2 to) {
        for (const float down : {radius, -radius}) {
            const Vector2 right(radius, down), left(-radius, down);
            DrawQuad(batch, {center + from * right, center + to * right, center + to * left, center + from * left},
                     color, layerDepth);
        }
    });
}
}  // namespace Vantage
