#pragma once
#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "Microsoft/Xna/Framework/Input/KeyState.hpp"
#include "Microsoft/Xna/Framework/Input/Keys.hpp"

namespace Vantage::Detail {
struct KeyboardInput;
}

namespace Microsoft::Xna::Framework::Input {
/// Which keys were down at one moment.
class KeyboardState {
public:
    /// No key is down.
    constexpr KeyboardState() = default;
    ///@{
    /// These keys are down. Numbers that no key can have are ignored.
    constexpr KeyboardState(std::initializer_list<Keys> keys) {
        for (const Keys key : keys) Press(key);
    }
    explicit KeyboardState(const std::vector<Keys>& keys) {
        for (const Keys key : keys) Press(key);
    }
    ///@}

    ///@{
    /// The state of one key.
    [[nodiscard]] constexpr bool IsKeyDown(Keys key) const {
        const auto code = static_cast<std::uint32_t>(key);
        return code < 256 && (words_[code / 32] >> (code % 32) & 1) != 0;
    }
    [[nodiscard]] constexpr bool IsKeyUp(Keys key) const { return !IsKeyDown(key); }
    constexpr KeyState operator[](Keys key) const { return IsKeyDown(key) ? KeyState::Down : KeyState::Up; }
    ///@}
    /// In the order of their numbers.
    [[nodiscard]] std::vector<Keys> GetPressedKeys() const;

    ///@{
    /// Equal when the same keys are down.
    constexpr bool operator==(const KeyboardState&) const = default;
    [[nodiscard]] constexpr bool Equals(const KeyboardState& other) const { return *this == other; }
    [[nodiscard]] int GetHashCode() const;
    ///@}

private:
    friend struct Vantage::Detail::KeyboardInput;
    constexpr void Press(Keys key) {
        const auto code = static_cast<std::uint32_t>(key);
        if (code < 256) words_[code / 32] |= 1U << (code % 32);
    }

    std::array<std::uint32_t, 8> words_{};
};
}  // namespace Microsoft::Xna::Framework::Input
