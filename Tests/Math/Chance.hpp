#pragma once
#include <cmath>

#include "Microsoft/Xna/Framework/Matrix.hpp"
#include "Microsoft/Xna/Framework/Quaternion.hpp"
#include "System/Random.hpp"

namespace Tests {
using namespace Microsoft::Xna::Framework;

/// Seeded inputs for property tests.
class Chance {
public:
    float Between(float low, float high) {
        return MathHelper::Lerp(low, high, static_cast<float>(random_.NextDouble()));
    }
    Vector3 Within(float low, float high) { return {Between(low, high), Between(low, high), Between(low, high)}; }
    Vector3 Direction() { return Vector3::Normalize(Within(-1, 1)); }
    Quaternion Rotation() { return Quaternion::Normalize({Within(-1, 1), Between(-1, 1)}); }

private:
    System::Random random_{17};
};

inline bool Near(Vector3 a, Vector3 b, float tolerance = 1e-4f) { return Vector3::Distance(a, b) <= tolerance; }

inline bool Near(const Matrix& a, const Matrix& b) {
    for (const Vector4 axis : {Vector4::UnitX, Vector4::UnitY, Vector4::UnitZ, Vector4::UnitW}) {
        if (!(Vector4::Transform(axis, a - b).Length() <= 1e-4f)) return false;
    }
    return true;
}
}  // namespace Tests
