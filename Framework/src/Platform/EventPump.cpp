#include "Platform/EventPump.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "Math/Points.hpp"
#include "Platform/KeyTable.hpp"
#include "Platform/Sdl.hpp"

namespace Vantage::Platform {
namespace {
Xna::Point WholePart(Xna::Vector2 point) {
    // The small lead keeps a scaled whole number, such as 599.9999, from falling into the pixel before.
    const auto whole = [](float value) { return static_cast<int>(std::floor(std::clamp(value, -1e9f, 1e9f) + 0.01f)); };
    return {whole(point.X), whole(point.Y)};
}

// A laptop's trackpad reports fingers too, but they are not on the screen.
bool IsTrackpad(SDL_TouchID device) { return SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT; }

const char* EditingCharacter(SDL_Keycode symbol) {
    switch (symbol) {
        case SDLK_BACKSPACE: return "\b";
        case SDLK_TAB: return "\t";
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return "\n";
        default: return nullptr;
    }
}
}  // namespace

EventPump::EventPump(std::shared_ptr<Window> window) : window_(std::move(window)) {}

EventPump::~EventPump() { SetModes({}); }

void EventPump::Poll(Events& events) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) Handle(event, events);
    if (signals_.HasArrived()) events.emplace_back(QuitEvent{});
    // These are compared rather than followed, since only where they ended up matters.
    if (window_->WasResizedByUser()) events.emplace_back(ResizeEvent{window_->getSize()});
    ReadDensity(events);
    FollowPointerOutside();
    ReadPointer(events);
    if (pads_) pads_->ReadChanges(events);
}

void EventPump::Handle(const SDL_Event& event, Events& events) {
    const auto compose = [&](std::string text, int cursor) {
        if (text.empty() && !composing_) return;
        composing_ = !text.empty();
        events.emplace_back(CompositionEvent{std::move(text), std::max(cursor, 0)});
    };
    switch (event.type) {
        case SDL_QUIT: events.emplace_back(QuitEvent{}); break;
        case SDL_WINDOWEVENT: HandleWindow(event.window, events); break;
        case SDL_KEYMAPCHANGED: layout_ = KeyLayout::Current(); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: HandleKey(event.key, events); break;
        case SDL_TEXTINPUT:
            composing_ = false;
            events.emplace_back(TextEvent{event.text.text});
            break;
        case SDL_TEXTEDITING: compose(event.edit.text, event.edit.start); break;
        case SDL_TEXTEDITING_EXT: compose(TakeString(event.editExt.text), event.editExt.start); break;
        case SDL_MOUSEMOTION: HandleMotion(event.motion); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            ReadPointer(events);
            if (const std::size_t button = event.button.button - 1U; button < MouseButtons)
                events.emplace_back(MouseButtonEvent{button, event.type == SDL_MOUSEBUTTONDOWN});
            break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.preciseY != 0) events.emplace_back(WheelEvent{event.wheel.preciseY});
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: HandleFinger(event.tfinger, events); break;
        default:
            if (pads_) pads_->Handle(event, events);
    }
}

void EventPump::HandleKey(const SDL_KeyboardEvent& event, Events& events) {
    const bool down = event.type == SDL_KEYDOWN;
    // Before the test for repeats, so that a held Backspace goes on deleting.
    if (const char* typed = EditingCharacter(event.keysym.sym);
        typed != nullptr && down && modes_.TextEntry && !composing_)
        events.emplace_back(TextEvent{typed});

    const KeyCode position = KeyAtScancode(event.keysym.scancode);
    if (position == 0) return;
    KeyCode& held = heldKeys_[event.keysym.scancode];
    if (down == (held != 0)) return;
    if (down) layout_.Learn(position, event.keysym.sym);
    const KeyCode key = down ? layout_.KeyAt(position) : held;
    held = down ? key : 0;
    const bool twinHeld = !down && std::find(heldKeys_.begin(), heldKeys_.end(), key) != heldKeys_.end();
    if (!twinHeld) events.emplace_back(KeyEvent{key, position, down});  // There are two Enter keys.
}

void EventPump::HandleMotion(const SDL_MouseMotionEvent& event) {
    if (modes_.RelativeMouse) {
        nudge_ = nudge_ + Xna::Point(event.xrel, event.yrel);
    } else {
        PlacePointer({event.x, event.y});
    }
}

void EventPump::PlacePointer(Xna::Point at) {
    if (!pointer_ || WholePart(*pointer_) != at) pointer_ = AsVector(at);  // The echo of a warp must not round it.
}

// Events stop at the window's edge, where a pointer that has left would seem to hover for ever.
void EventPump::FollowPointerOutside() {
    if (!pointer_ || modes_.RelativeMouse || SDL_GetMouseFocus() == window_->getNative()) return;
    const std::optional<Xna::Point> before = std::exchange(outside_, window_->FindPointerOutside());
    if (outside_ && outside_ != before) PlacePointer(*outside_);
}

void EventPump::ReadPointer(Events& events) {
    if (nudge_ != Xna::Point()) events.emplace_back(MouseNudgeEvent{std::exchange(nudge_, {})});
    if (!pointer_ || window_->WasResizedByUser()) return;  // The back buffer has yet to follow.
    const Xna::Point pixel = WholePart(window_->ToBackBuffer(*pointer_));
    if (pixel != std::exchange(reportedPixel_, pixel)) events.emplace_back(MouseMoveEvent{pixel});
}

void EventPump::WarpPointer(Xna::Point pixel) {
    reportedPixel_ = pixel;
    pointer_ = window_->ToWindow(AsVector(pixel) + Xna::Vector2(0.5f));
    const Xna::Point at = WholePart(*pointer_);
    // A game in the background must not take the pointer away from the user.
    if (SDL_GetKeyboardFocus() == window_->getNative() || SDL_GetMouseFocus() == window_->getNative())
        SDL_WarpMouseInWindow(window_->getNative(), at.X, at.Y);
}

void EventPump::HandleFinger(const SDL_TouchFingerEvent& event, Events& events) const {
    if (IsTrackpad(event.touchId)) return;
    const Xna::Vector2 point = Xna::Vector2(event.x, event.y) * AsVector(window_->getSize());
    events.emplace_back(TouchEvent{event.fingerId, window_->ToBackBuffer(point)});
    if (event.type == SDL_FINGERUP) events.emplace_back(TouchEvent{event.fingerId, std::nullopt});
}

bool EventPump::HasTouchScreen() {
    for (int i = 0; i < SDL_GetNumTouchDevices(); ++i)
        if (SDL_GetTouchDeviceType(SDL_GetTouchDevice(i)) == SDL_TOUCH_DEVICE_DIRECT) return true;
    return false;
}

void EventPump::HandleWindow(const SDL_WindowEvent& event, Events& events) {
    if (event.windowID != SDL_GetWindowID(window_->getNative())) return;
    const auto minimize = [&](bool minimized) {
        if (minimized != std::exchange(minimized_, minimized)) events.emplace_back(MinimizeEvent{minimized});
    };
    switch (event.event) {
        case SDL_WINDOWEVENT_CLOSE: events.emplace_back(QuitEvent{}); break;
        case SDL_WINDOWEVENT_FOCUS_GAINED: events.emplace_back(FocusEvent{true}); break;
        case SDL_WINDOWEVENT_FOCUS_LOST: events.emplace_back(FocusEvent{false}); break;
        case SDL_WINDOWEVENT_MINIMIZED: minimize(true); break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_RESTORED: minimize(false); break;
        default: break;
    }
}

void EventPump::ReadDensity(Events& events) {
    if (window_->IsOffscreen() || minimized_) return;
    const float ratio = AsVector(window_->getDrawableSize()).X / std::max(AsVector(window_->getSize()).X, 1.0f);
    // In steps of 5%, as systems scale, so that an odd window size does not look like a new display.
    const float density = std::clamp(std::round(ratio * 20) / 20, 1.0f, 8.0f);
    if (density != std::exchange(density_, density)) events.emplace_back(DensityEvent{density});
}

void EventPump::StartPads(Events& events) {
    if (!pads_) pads_.emplace().Start(events);
}

void EventPump::SetModes(const InputModes& modes) {
    const InputModes before = std::exchange(modes_, modes);
    if (window_->IsOffscreen()) return;
    if (modes.MouseVisible != before.MouseVisible) SDL_ShowCursor(modes.MouseVisible ? SDL_ENABLE : SDL_DISABLE);
    if (modes.RelativeMouse != before.RelativeMouse)
        SDL_SetRelativeMouseMode(modes.RelativeMouse ? SDL_TRUE : SDL_FALSE);
    if (before.RelativeMouse && !modes.RelativeMouse && pointer_) WarpPointer(reportedPixel_);
    if (modes.TextEntry == before.TextEntry) return;
    if (modes.TextEntry) {
        const Xna::Rectangle& area = *modes.TextEntry;
        const Xna::Vector2 corner = AsVector({area.X, area.Y});
        const Xna::Point from = WholePart(window_->ToWindow(corner));
        const Xna::Point to = WholePart(window_->ToWindow(corner + AsVector({area.Width, area.Height})));
        SDL_Rect units{from.X, from.Y, to.X - from.X, to.Y - from.Y};
        SDL_SetTextInputRect(&units);
        if (!before.TextEntry) SDL_StartTextInput();
    } else {
        composing_ = false;
        SDL_StopTextInput();
    }
}
}  // namespace Vantage::Platform
