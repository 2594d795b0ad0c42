#pragma once
#include <memory>
#include <optional>

#include "Platform/Events.hpp"
#include "Platform/KeyLayout.hpp"
#include "Platform/Pads.hpp"
#include "Platform/QuitSignals.hpp"
#include "Platform/Window.hpp"

struct SDL_KeyboardEvent;
struct SDL_MouseMotionEvent;
struct SDL_TouchFingerEvent;
struct SDL_WindowEvent;

namespace Vantage::Platform {
/// How the game wants the mouse and keyboard to behave.
struct InputModes {
    bool MouseVisible = true;
    bool RelativeMouse = false;
    std::optional<Xna::Rectangle> TextEntry;  ///< Where the text is, in back-buffer pixels.
};

/// Turns what the system reports into Events.
class EventPump {
public:
    explicit EventPump(std::shared_ptr<Window> window);
    EventPump(const EventPump&) = delete;
    EventPump& operator=(const EventPump&) = delete;
    ~EventPump();

    /// Appends all that happened since the last call.
    void Poll(Events& events);
    /// Reports the display's density if it changed. Poll does this too.
    void ReadDensity(Events& events);
    /// Looking for pads takes time, so it waits until they are wanted. Later calls do nothing.
    void StartPads(Events& events);

    void SetModes(const InputModes& modes);
    void WarpPointer(Xna::Point pixel);

    /// Null until StartPads.
    [[nodiscard]] Pads* getPads() { return pads_ ? &*pads_ : nullptr; }
    [[nodiscard]] const KeyLayout& getLayout() const { return layout_; }
    [[nodiscard]] const Window& getWindow() const { return *window_; }
    [[nodiscard]] static bool HasTouchScreen();

private:
    void Handle(const SDL_Event& event, Events& events);
    void HandleKey(const SDL_KeyboardEvent& event, Events& events);
    void HandleMotion(const SDL_MouseMotionEvent& event);
    void HandleFinger(const SDL_TouchFingerEvent& event, Events& events) const;
    void HandleWindow(const SDL_WindowEvent& event, Events& events);
    void PlacePointer(Xna::Point at);
    void FollowPointerOutside();
    void ReadPointer(Events& events);

    std::shared_ptr<Window> window_;
    QuitSignals signals_;
    std::optional<Pads> pads_;
    KeyLayout layout_ = KeyLayout::Current();
    InputModes modes_;
    std::array<KeyCode, 512> heldKeys_{};  // By scancode, so that a change of layout cannot leave a key stuck.
    std::optional<Xna::Vector2> pointer_;  // In window units.
    std::optional<Xna::Point> outside_;    // Where the desktop last had it, off the window.
    Xna::Point reportedPixel_, nudge_;
    float density_ = 1;
    bool composing_ = false, minimized_ = false;
};
}  // namespace Vantage::Platform
