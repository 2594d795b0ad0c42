#pragma once
#include <cmath>

#include "Microsoft/Xna/Framework/MathHelper.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// The members that Vector2, Vector3 and Vector4 have in common, written over each one's own operators and Dot.
/// An overload that ends in `result` writes its answer there, and `result` may be one of the inputs.
template <class V>
struct VectorOperations {
    ///@{
    /// The distance from the origin, and its square, which is cheaper.
    float Length() const { return std::sqrt(LengthSquared()); }
    constexpr float LengthSquared() const { return V::Dot(Self(), Self()); }
    ///@}
    ///@{
    /// The distance between two points, and its square.
    static float Distance(V a, V b) { return (a - b).Length(); }
    static void Distance(const V& a, const V& b, float& result) { result = Distance(a, b); }
    static constexpr float DistanceSquared(V a, V b) { return (a - b).LengthSquared(); }
    static constexpr void DistanceSquared(const V& a, const V& b, float& result) { result = DistanceSquared(a, b); }
    ///@}
    ///@{
    /// Scales to length 1. As in XNA, the zero vector becomes NaN, so test for it first.
    void Normalize() { Self() = Normalize(Self()); }
    static V Normalize(V value) { return value / value.Length(); }
    static void Normalize(const V& value, V& result) { result = Normalize(value); }
    ///@}
    /// The same as `==`: exact, and false for NaN.
    constexpr bool Equals(V other) const { return Self() == other; }

    ///@{
    /// The operators by name.
    static constexpr V Add(V a, V b) { return a + b; }
    static constexpr V Subtract(V a, V b) { return a - b; }
    static constexpr V Multiply(V a, V b) { return a * b; }
    static constexpr V Multiply(V a, float scale) { return a * scale; }
    static constexpr V Divide(V a, V b) { return a / b; }
    static constexpr V Divide(V a, float divider) { return a / divider; }
    static constexpr V Negate(V value) { return -value; }
    static constexpr void Add(const V& a, const V& b, V& result) { result = a + b; }
    static constexpr void Subtract(const V& a, const V& b, V& result) { result = a - b; }
    static constexpr void Multiply(const V& a, const V& b, V& result) { result = a * b; }
    static constexpr void Multiply(const V& a, float scale, V& result) { result = a * scale; }
    static constexpr void Divide(const V& a, const V& b, V& result) { result = a / b; }
    static constexpr void Divide(const V& a, float divider, V& result) { result = a / divider; }
    static constexpr void Negate(const V& value, V& result) { result = -value; }
    ///@}
    ///@{
    /// Compound assignment.
    constexpr V& operator+=(V other) { return Self() = Self() + other; }
    constexpr V& operator-=(V other) { return Self() = Self() - other; }
    constexpr V& operator*=(V other) { return Self() = Self() * other; }
    constexpr V& operator*=(float scale) { return Self() = Self() * scale; }
    constexpr V& operator/=(V other) { return Self() = Self() / other; }
    constexpr V& operator/=(float divider) { return Self() = Self() / divider; }
    ///@}

    ///@{
    /// MathHelper's function of the same name, on each component.
    static constexpr V Min(V a, V b) { return Each<Scalar::Min>(a, b); }
    static constexpr V Max(V a, V b) { return Each<Scalar::Max>(a, b); }
    static constexpr V Clamp(V value, V min, V max) { return Max(min, Min(max, value)); }
    static constexpr V Lerp(V from, V to, float amount) { return from + (to - from) * amount; }
    static constexpr V SmoothStep(V from, V to, float amount) { return Each<Scalar::SmoothStep>(from, to, V(amount)); }
    static constexpr V Barycentric(V a, V b, V c, float towardsB, float towardsC) {
        return a + (b - a) * towardsB + (c - a) * towardsC;
    }
    static constexpr V CatmullRom(V before, V from, V to, V after, float amount) {
        return Each<Scalar::CatmullRom>(before, from, to, after, V(amount));
    }
    static constexpr V Hermite(V from, V fromTangent, V to, V toTangent, float amount) {
        return Each<Scalar::Hermite>(from, fromTangent, to, toTangent, V(amount));
    }
    static constexpr void Min(const V& a, const V& b, V& result) { result = Min(a, b); }
    static constexpr void Max(const V& a, const V& b, V& result) { result = Max(a, b); }
    static constexpr void Clamp(const V& value, const V& min, const V& max, V& result) {
        result = Clamp(value, min, max);
    }
    static constexpr void Lerp(const V& from, const V& to, float amount, V& result) { result = Lerp(from, to, amount); }
    static constexpr void SmoothStep(const V& from, const V& to, float amount, V& result) {
        result = SmoothStep(from, to, amount);
    }
    static constexpr void Barycentric(const V& a, const V& b, const V& c, float towardsB, float towardsC, V& result) {
        result = Barycentric(a, b, c, towardsB, towardsC);
    }
    static constexpr void CatmullRom(const V& before, const V& from, const V& to, const V& after, float amount,
                                     V& result) {
        result = CatmullRom(before, from, to, after, amount);
    }
    static constexpr void Hermite(const V& from, const V& fromTangent, const V& to, const V& toTangent, float amount,
                                  V& result) {
        result = Hermite(from, fromTangent, to, toTangent, amount);
    }
    ///@}

private:
    using Scalar = Xna::MathHelper;

    constexpr V& Self() { return static_cast<V&>(*this); }
    constexpr const V& Self() const { return static_cast<const V&>(*this); }

    template <auto Function, class... Vectors>
    static constexpr V Each(const Vectors&... vectors) {
        V result;
        result.X = Function(vectors.X...);
        result.Y = Function(vectors.Y...);
        if constexpr (sizeof(V) > 2 * sizeof(float)) result.Z = Function(vectors.Z...);
        if constexpr (sizeof(V) > 3 * sizeof(float)) result.W = Function(vectors.W...);
        return result;
    }
};
}  // namespace Vantage::Detail
