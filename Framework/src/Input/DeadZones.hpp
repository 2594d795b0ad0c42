#pragma once

namespace Vantage::Detail {
// XInput's recommended values, which XNA uses.
inline constexpr float LeftStickDeadZone = 7849.0f / 32768;
inline constexpr float RightStickDeadZone = 8689.0f / 32768;
inline constexpr float TriggerDeadZone = 30.0f / 255;
}  // namespace Vantage::Detail
