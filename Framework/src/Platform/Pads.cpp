#include "Platform/Pads.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "Platform/Sdl.hpp"

namespace Vantage::Platform {
namespace {
// XInput's bit for each of SDL's buttons: A, B, X, Y, back, guide, start, the sticks, the shoulders, the directions.
constexpr std::array<std::uint32_t, 15> ButtonBits = {0x1000, 0x2000, 0x4000, 0x8000, 0x20, 0x800, 0x10, 0x40,
                                                      0x80,   0x100,  0x200,  0x1,    0x2,  0x4,   0x8};

int PadKind(SDL_JoystickType type) {
    // SDL's list is XNA's as far as guitars, after which it has no entry for the alternate guitar.
    if (type == SDL_JOYSTICK_TYPE_DRUM_KIT || type == SDL_JOYSTICK_TYPE_ARCADE_PAD) return type + 1;
    return type <= SDL_JOYSTICK_TYPE_GUITAR ? type : 0;
}

Uint16 MotorSpeed(float speed) {
    return speed > 0 ? static_cast<Uint16>(std::lround(std::min(speed, 1.0f) * 65535)) : 0;
}
}  // namespace

class Pads::Pad {
public:
    Pad(SDL_GameController* controller, std::size_t slot) : Controller(controller), slot_(slot) {}
    Pad(const Pad&) = delete;
    Pad& operator=(const Pad&) = delete;
    ~Pad() {
        SDL_GameControllerRumble(Controller, 0, 0, 0);
        SDL_GameControllerClose(Controller);
    }

    [[nodiscard]] SDL_Joystick* getJoystick() const { return SDL_GameControllerGetJoystick(Controller); }
    [[nodiscard]] SDL_JoystickID getId() const { return SDL_JoystickInstanceID(getJoystick()); }

    void SetButton(std::size_t button, bool down, Events& events) {
        if (button >= held_.size() || held_[button] == down) return;
        held_[button] = down;
        events.emplace_back(PadButtonEvent{slot_, ButtonBits[button], down});
    }

    void ReadChanges(Events& events) {
        for (std::size_t button = 0; button < held_.size(); ++button)
            SetButton(button,
                      SDL_GameControllerGetButton(Controller, static_cast<SDL_GameControllerButton>(button)) != 0,
                      events);
        for (std::size_t axis = 0; axis < PadAxes; ++axis) {
            const int raw = SDL_GameControllerGetAxis(Controller, static_cast<SDL_GameControllerAxis>(axis));
            const int upright = std::clamp(axis == LeftY || axis == RightY ? -raw : raw, -32767, 32767);
            if (upright != axes_[axis])
                events.emplace_back(PadAxisEvent{slot_, axis, static_cast<float>(upright) / 32767});
            axes_[axis] = upright;
        }
    }

    SDL_GameController* const Controller;

private:
    std::size_t slot_;
    std::array<bool, ButtonBits.size()> held_{};
    std::array<int, PadAxes> axes_{};
};

Pads::Pads() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // As in XNA, pads do not need the focus.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // A is the lowest button on every make.
    try {
        controllers_ = std::make_unique<Subsystem>(SDL_INIT_GAMECONTROLLER);
    } catch (const std::runtime_error&) {
        controllers_ = nullptr;  // A game that merely checks for a pad should still run.
    }
}

Pads::~Pads() = default;

void Pads::Start(Events& events) {
    if (!controllers_) return;
    FillSlots(events);
    SDL_GameControllerUpdate();
    ReadChanges(events);
}

void Pads::FillSlots(Events& events) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        const bool open =
            std::any_of(slots_.begin(), slots_.end(), [id](const auto& pad) { return pad && pad->getId() == id; });
        const auto slot = static_cast<std::size_t>(std::find(slots_.begin(), slots_.end(), nullptr) - slots_.begin());
        if (open || slot == PadSlots || !SDL_IsGameController(device)) continue;
        if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
            slots_[slot] = std::make_unique<Pad>(controller, slot);
            SDL_GameControllerSetPlayerIndex(controller, static_cast<int>(slot));
            events.emplace_back(PadConnectionEvent{slot, true});
        }
    }
}

void Pads::Handle(const SDL_Event& event, Events& events) {
    const bool removed = event.type == SDL_CONTROLLERDEVICEREMOVED;
    const bool button = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    for (std::size_t slot = 0; slot < PadSlots; ++slot) {
        std::unique_ptr<Pad>& pad = slots_[slot];
        if (pad && button && pad->getId() == event.cbutton.which) {
            pad->SetButton(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN, events);
        } else if (pad && removed && pad->getId() == event.cdevice.which) {
            pad = nullptr;
            events.emplace_back(PadConnectionEvent{slot, false});
        }
    }
    // A fifth pad may have been waiting for the slot that came free.
    if (removed || event.type == SDL_CONTROLLERDEVICEADDED) FillSlots(events);
}

void Pads::ReadChanges(Events& events) {
    for (const auto& pad : slots_)
        if (pad) pad->ReadChanges(events);
}

PadParts Pads::PartsOf(std::size_t slot) const {
    PadParts parts;
    if (!slots_[slot]) return parts;
    SDL_GameController* controller = slots_[slot]->Controller;
    for (std::size_t button = 0; button < ButtonBits.size(); ++button)
        if (SDL_GameControllerHasButton(controller, static_cast<SDL_GameControllerButton>(button)))
            parts.Buttons |= ButtonBits[button];
    for (std::size_t axis = 0; axis < PadAxes; ++axis)
        parts.Axes[axis] = SDL_GameControllerHasAxis(controller, static_cast<SDL_GameControllerAxis>(axis)) == SDL_TRUE;
    parts.Motors = SDL_GameControllerHasRumble(controller) == SDL_TRUE;
    parts.Kind = PadKind(SDL_JoystickGetType(slots_[slot]->getJoystick()));
    return parts;
}

bool Pads::Vibrate(std::size_t slot, float low, float high) {
    constexpr Uint32 untilFurtherNotice = 0;
    return slots_[slot] && SDL_GameControllerRumble(slots_[slot]->Controller, MotorSpeed(low), MotorSpeed(high),
                                                    untilFurtherNotice) == 0;
}
}  // namespace Vantage::Platform
