#pragma once

namespace Microsoft::Xna::Framework::Input::Touch {
/// What the touch screen can do.
class TouchPanelCapabilities {
public:
    /// Whether there is one. Some systems tell only once it has been touched.
    [[nodiscard]] constexpr bool getIsConnectedProperty() const { return maximumTouchCount_ > 0; }
    /// How many fingers are followed at once.
    [[nodiscard]] constexpr int getMaximumTouchCountProperty() const { return maximumTouchCount_; }

private:
    friend class TouchPanel;

    int maximumTouchCount_ = 0;
};
}  // namespace Microsoft::Xna::Framework::Input::Touch
