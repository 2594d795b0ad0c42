#pragma once
#include <array>
#include <cstdint>
#include <string>

#include "Platform/Events.hpp"

namespace Vantage::Platform {
/// Which key is in which place. A place is named by the key that a US keyboard has there.
class KeyLayout {
public:
    /// A US keyboard.
    KeyLayout();
    /// The user's. SDL's video must be running.
    static KeyLayout Current();

    /// Notes SDL's keycode for a place: for a key that types, the character that it types without Shift.
    void Learn(KeyCode position, std::int32_t symbol);

    /// Letters follow their labels, the number row is always digits, and other keys that type are all distinct.
    /// A layout with no Latin letters reads as a US one.
    [[nodiscard]] KeyCode KeyAt(KeyCode position) const { return keys_[position]; }
    /// What is printed on the key, in UTF-8. Empty for a place that keyboards do not have.
    [[nodiscard]] std::string LabelAt(KeyCode position) const;

private:
    void AssignKeys();

    std::array<std::int32_t, 256> symbols_{};
    std::array<KeyCode, 256> keys_{};
};
}  // namespace Vantage::Platform
