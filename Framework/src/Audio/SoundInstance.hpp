#pragma once
#include <memory>
#include <optional>
#include <utility>

#include "Audio/Voice.hpp"

namespace Vantage::Detail {
/// The state of a SoundEffectInstance. Needs the mixer's lock.
struct SoundInstance {
    explicit SoundInstance(std::shared_ptr<Clip> clip) : Samples(std::move(clip)), Channels(Samples->Info.Channels) {}
    SoundInstance(int rate, int channels) : Channels(channels), Output(rate, channels, false) {}

    /// Passes a change of the properties on to the voice.
    void Route() { Output.setRouting(Placement.value_or(Panned(Channels, Pan)).With(Volume, Pitch)); }

    std::shared_ptr<Clip> Samples;  ///< Null for a dynamic instance.
    int Channels;
    Voice Output;
    float Volume = 1, Pitch = 0, Pan = 0;
    bool Looped = false, HasPlayed = false;
    std::optional<Routing> Placement;
};
}  // namespace Vantage::Detail
