#pragma once
#include "Microsoft/Xna/Framework/Input/KeyboardState.hpp"
#include "Vantage/Xna.hpp"

namespace Vantage::Detail {
/// -1, 0 or 1, from a pair of keys that pull against each other.
inline float KeyAxis(const Xna::Input::KeyboardState& keyboard, Xna::Input::Keys less, Xna::Input::Keys more) {
    const auto held = [&](Xna::Input::Keys key) { return key != Xna::Input::Keys::None && keyboard.IsKeyDown(key); };
    return (held(more) ? 1.0f : 0.0f) - (held(less) ? 1.0f : 0.0f);
}
}  // namespace Vantage::Detail
