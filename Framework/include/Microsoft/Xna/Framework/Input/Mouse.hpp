#pragma once
#include <cstdint>

#include "Microsoft/Xna/Framework/Input/MouseState.hpp"

namespace Microsoft::Xna::Framework::Input {
/// The mouse.
class Mouse {
public:
    Mouse() = delete;

    /// The same throughout one update, unless SetPosition is called. A click between two updates is down for exactly
    /// one.
    static MouseState GetState();
    /// Moves the pointer to a pixel of the back buffer. GetState shows it there at once.
    static void SetPosition(int x, int y);
    ///@{
    /// The running game's window, or 0. Setting any other throws System::ArgumentException.
    static std::intptr_t getWindowHandleProperty();
    static void setWindowHandleProperty(std::intptr_t handle);
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Input
