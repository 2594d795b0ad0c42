#pragma once
#include <cstdint>

namespace Vantage {
/// The character of a camera's shakes. No field may be negative.
struct ShakeSettings {
    /// Multiplies every shake, trauma and kick. Let players turn it down: 0 keeps the view still.
    float Scale = 1;
    /// The same seed and the same calls give the same shake.
    std::uint32_t Seed = 0;
    /// How far full trauma moves the picture, in pixels on each axis.
    float TraumaOffset = 24;
    /// How far full trauma rolls the picture, in radians each way.
    float TraumaRoll = 0.05f;
    /// How many times a second trauma picks a new direction.
    float TraumaFrequency = 20;
    /// How much trauma wears off in a second.
    float TraumaDecay = 1;
    /// How fast the camera returns from a kick, per second.
    float KickRate = 12;

    /// Compares every field.
    bool operator==(const ShakeSettings&) const = default;
};
}  // namespace Vantage
