#pragma once
#include <array>
#include <string_view>

#include "Platform/Events.hpp"

// The words of a replay script that both the reader and the recorder need.
namespace Vantage::Detail {
inline constexpr int ScriptVersion = 1;

inline constexpr std::array<std::string_view, Platform::MouseButtons> MouseButtonNames = {"Left", "Middle", "Right",
                                                                                          "X1", "X2"};
/// By the number of the button's bit. Bit 10 is unused.
inline constexpr std::array<std::string_view, 16> PadButtonNames = {
    "DPadUp",       "DPadDown",      "DPadLeft", "DPadRight", "Start", "Back", "LeftStick", "RightStick",
    "LeftShoulder", "RightShoulder", "",         "BigButton", "A",     "B",    "X",         "Y"};
inline constexpr std::array<std::string_view, Platform::PadAxes> PadAxisNames = {
    "LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"};

/// In quoted text, a backslash and a letter of the first string stand for that character of the second.
inline constexpr std::string_view EscapeLetters = "\\\"bnrt";
inline constexpr std::string_view EscapedCharacters = "\\\"\b\n\r\t";
}  // namespace Vantage::Detail
