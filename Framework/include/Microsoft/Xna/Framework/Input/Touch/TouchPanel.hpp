#pragma once
#include <cstdint>

#include "Microsoft/Xna/Framework/DisplayOrientation.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/GestureSample.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchCollection.hpp"
#include "Microsoft/Xna/Framework/Input/Touch/TouchPanelCapabilities.hpp"

/// Touch screens.
namespace Microsoft::Xna::Framework::Input::Touch {
/// The touch screen. Its settings can be made before the game runs, and last until the game is destroyed.
class TouchPanel {
public:
    TouchPanel() = delete;

    /// The same throughout one update. However short a touch is, it is Pressed in one update and Released in a later
    /// one.
    static TouchCollection GetState();
    /// What the touch screen can do.
    static TouchPanelCapabilities GetCapabilities();

    ///@{
    /// The gestures to recognise: none at first.
    static GestureType getEnabledGesturesProperty();
    static void setEnabledGesturesProperty(GestureType gestures);
    ///@}
    /// Whether ReadGesture has something to give.
    static bool getIsGestureAvailableProperty();
    /// Takes the oldest gesture; the latest 256 are kept. Throws System::InvalidOperationException if there is none.
    static GestureSample ReadGesture();

    ///@{
    /// The size that positions are scaled to. Each reset of the device makes it the back buffer's.
    static int getDisplayWidthProperty();
    static void setDisplayWidthProperty(int width);
    static int getDisplayHeightProperty();
    static void setDisplayHeightProperty(int height);
    ///@}
    ///@{
    /// Kept for the game to read. A desktop turns touches to match its screen, so this moves none.
    static DisplayOrientation getDisplayOrientationProperty();
    static void setDisplayOrientationProperty(DisplayOrientation orientation);
    ///@}
    ///@{
    /// The running game's window, or 0. Setting any other throws System::ArgumentException.
    static std::intptr_t getWindowHandleProperty();
    static void setWindowHandleProperty(std::intptr_t handle);
    ///@}
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
