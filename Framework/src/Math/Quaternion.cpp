#include "Microsoft/Xna/Framework/Quaternion.hpp"

#include <cmath>

#include "Microsoft/Xna/Framework/Matrix.hpp"

namespace Microsoft::Xna::Framework {
Quaternion Quaternion::CreateFromAxisAngle(Vector3 axis, float angle) {
    return {axis * std::sin(angle / 2), std::cos(angle / 2)};
}

Quaternion Quaternion::CreateFromYawPitchRoll(float yaw, float pitch, float roll) {
    return CreateFromAxisAngle(Vector3::UnitY, yaw) * CreateFromAxisAngle(Vector3::UnitX, pitch) *
           CreateFromAxisAngle(Vector3::UnitZ, roll);
}

Quaternion Quaternion::CreateFromRotationMatrix(const Matrix& matrix) {
    // Each branch has the answer times four of its own components, one that is safely far from zero.
    const auto rescale = [](Quaternion scaled, float fourSquares) { return scaled * (0.5f / std::sqrt(fourSquares)); };
    const Matrix& m = matrix;
    if (const float trace = m.M11 + m.M22 + m.M33; trace > 0) {
        return rescale({m.M23 - m.M32, m.M31 - m.M13, m.M12 - m.M21, trace + 1}, trace + 1);
    }
    if (m.M11 >= m.M22 && m.M11 >= m.M33) {
        const float x = 1 + m.M11 - m.M22 - m.M33;
        return rescale({x, m.M12 + m.M21, m.M13 + m.M31, m.M23 - m.M32}, x);
    }
    if (m.M22 > m.M33) {
        const float y = 1 + m.M22 - m.M11 - m.M33;
        return rescale({m.M12 + m.M21, y, m.M23 + m.M32, m.M31 - m.M13}, y);
    }
    const float z = 1 + m.M33 - m.M11 - m.M22;
    return rescale({m.M13 + m.M31, m.M23 + m.M32, z, m.M12 - m.M21}, z);
}

// A quaternion and its negative are the same rotation; the nearer one is the short way round.
static Quaternion NearerSign(Quaternion value, Quaternion other) {
    return Quaternion::Dot(value, other) < 0 ? -value : value;
}

Quaternion Quaternion::Lerp(Quaternion from, Quaternion to, float amount) {
    return Normalize(from * (1 - amount) + NearerSign(to, from) * amount);
}

Quaternion Quaternion::Slerp(Quaternion from, Quaternion to, float amount) {
    to = NearerSign(to, from);
    const float cosine = Dot(from, to);
    if (cosine > 0.999999f) return from * (1 - amount) + to * amount;  // The sine below would be about zero.
    const float angle = std::acos(cosine);
    const float scale = 1 / std::sin(angle);
    return from * (std::sin((1 - amount) * angle) * scale) + to * (std::sin(amount * angle) * scale);
}

int Quaternion::GetHashCode() const { return Parts().GetHashCode(); }
std::string Quaternion::ToString() const { return Parts().ToString(); }
}  // namespace Microsoft::Xna::Framework
