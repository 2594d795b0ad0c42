#pragma once
#include <cmath>

namespace Microsoft::Xna::Framework {
/// Constants, angles and interpolation. Angles are in radians.
class MathHelper {
public:
    MathHelper() = delete;

    ///@{
    /// The nearest floats.
    static constexpr float Pi = 3.14159265f;
    static constexpr float TwoPi = 2 * Pi;
    static constexpr float PiOver2 = Pi / 2;
    static constexpr float PiOver4 = Pi / 4;
    static constexpr float E = 2.71828183f;
    static constexpr float Log2E = 1.442695f;
    static constexpr float Log10E = 0.4342945f;
    ///@}

    ///@{
    /// Limits a value. If the limits cross, `min` wins; NaN stays NaN.
    static constexpr float Clamp(float value, float min, float max) { return Max(min, Min(max, value)); }
    static constexpr int Clamp(int value, int min, int max) {
        return value < min || max < min ? min : value > max ? max : value;
    }
    ///@}
    ///@{
    /// The smaller or larger of two values.
    static constexpr float Min(float a, float b) { return a < b ? a : b; }
    static constexpr float Max(float a, float b) { return a > b ? a : b; }
    ///@}
    /// The size of the difference.
    static float Distance(float a, float b) { return std::abs(a - b); }

    /// `from` at 0 and `to` at 1, carrying on in a straight line outside them.
    static constexpr float Lerp(float from, float to, float amount) { return from + (to - from) * amount; }
    /// Like Lerp, but starts and stops gently, and the amount is clamped to 0..1.
    static constexpr float SmoothStep(float from, float to, float amount) {
        return Hermite(from, 0, to, 0, Clamp(amount, 0.0f, 1.0f));
    }
    /// One coordinate of a point in the triangle a, b, c.
    static constexpr float Barycentric(float a, float b, float c, float towardsB, float towardsC) {
        return a + (b - a) * towardsB + (c - a) * towardsC;
    }
    /// The cubic that leaves `from` and reaches `to` with the given slopes.
    static constexpr float Hermite(float from, float fromTangent, float to, float toTangent, float amount) {
        return Cubic(from, fromTangent, to, toTangent, amount);
    }
    /// The part between `from` and `to` of a smooth curve through four values.
    static constexpr float CatmullRom(float before, float from, float to, float after, float amount) {
        return Cubic(from, (double{to} - before) / 2, to, (double{after} - from) / 2, amount);
    }

    ///@{
    /// Converts an angle, without wrapping it.
    static constexpr float ToDegrees(float radians) { return static_cast<float>(radians * 57.29577951308232); }
    static constexpr float ToRadians(float degrees) { return static_cast<float>(degrees * 0.017453292519943295); }
    ///@}
    /// The same direction as an angle above -Pi and up to Pi.
    static float WrapAngle(float angle) {
        if (angle > -Pi && angle <= Pi) return angle;
        const float wrapped = std::remainder(angle, TwoPi);
        return wrapped == -Pi ? Pi : wrapped;
    }

private:
    // Weighing each input keeps both ends exact.
    static constexpr float Cubic(double from, double fromTangent, double to, double toTangent, double t) {
        const double rest = 1 - t;
        return static_cast<float>(rest * rest * (from * (1 + 2 * t) + fromTangent * t) +
                                  t * t * (to * (1 + 2 * rest) - toTangent * rest));
    }
};
}  // namespace Microsoft::Xna::Framework
