#pragma once
#include <vector>

#include "Input/GestureRecognizer.hpp"
#include "Microsoft/Xna/Framework/DisplayOrientation.hpp"
#include "Platform/Events.hpp"

namespace Vantage::Detail {
struct TouchSettings {
    Xna::Input::Touch::GestureType Gestures{};
    Xna::Point DisplaySize, BackBufferSize;
    Xna::DisplayOrientation Orientation{};
};

/// Follows each finger through Pressed, Moved and Released.
class TouchTracker {
public:
    static constexpr std::size_t MostTouches = 8;

    void Queue(const Platform::TouchEvent& event) { queue_.push_back(event); }
    void Step(System::TimeSpan time, const TouchSettings& settings);

    [[nodiscard]] const std::vector<Xna::Input::Touch::TouchLocation>& getTouches() const { return touches_; }
    [[nodiscard]] bool WasEverTouched() const { return lastId_ != 0; }
    [[nodiscard]] GestureRecognizer& getGestures() { return gestures_; }

private:
    struct Finger {
        std::int64_t Key;
        int Id;
        Xna::Input::Touch::TouchLocationState State, PreviousState;
        Xna::Vector2 Position, PreviousPosition;
    };
    /// False if the event has to wait for the next update.
    bool Take(const Platform::TouchEvent& event, Xna::Vector2 scale);

    std::vector<Platform::TouchEvent> queue_;
    std::size_t taken_ = 0;
    std::vector<Finger> fingers_;
    std::vector<Xna::Input::Touch::TouchLocation> touches_;
    GestureRecognizer gestures_;
    int lastId_ = 0;
};
}  // namespace Vantage::Detail
