#pragma once
#include <array>
#include <memory>

#include "Platform/Events.hpp"

union SDL_Event;

namespace Vantage::Platform {
class Subsystem;

struct PadParts {
    std::uint32_t Buttons = 0;
    std::array<bool, PadAxes> Axes{};
    bool Motors = false;
    int Kind = 0;  ///< The number of one of XNA's GamePadTypes.
};

/// The machine's game pads, each in a player's slot.
class Pads {
public:
    /// Where SDL cannot use pads at all, there are none.
    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// Opens the pads that are plugged in and reports what they hold.
    void Start(Events& events);
    /// Takes connections and buttons from SDL's events, so that no short press is missed.
    void Handle(const SDL_Event& event, Events& events);
    /// Reports whatever else changed.
    void ReadChanges(Events& events);

    [[nodiscard]] PadParts PartsOf(std::size_t slot) const;
    /// Speeds run from 0 to 1.
    bool Vibrate(std::size_t slot, float low, float high);

private:
    class Pad;
    void FillSlots(Events& events);

    std::unique_ptr<Subsystem> controllers_;
    std::array<std::unique_ptr<Pad>, PadSlots> slots_;
};
}  // namespace Vantage::Platform
