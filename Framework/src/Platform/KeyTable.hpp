#pragma once
#include <span>
#include <string_view>

#include "Platform/Events.hpp"

namespace Vantage::Platform {
struct KeyInfo {
    std::string_view Name;  ///< As XNA's Keys spells it.
    KeyCode Code;
    int Scancode = 0;  ///< SDL's number for its place on a US keyboard, if it has one.
};

/// Every key, in the order of the codes.
std::span<const KeyInfo> AllKeys();
/// Null for a code that no key has.
const KeyInfo* FindKey(KeyCode code);
/// The key in that place on a US keyboard, or 0.
KeyCode KeyAtScancode(int scancode);
}  // namespace Vantage::Platform
