#pragma once
#include <array>

#include "Microsoft/Xna/Framework/Audio/AudioEmitter.hpp"
#include "Microsoft/Xna/Framework/Audio/AudioListener.hpp"
#include "Vantage/Xna.hpp"

// How XNA turns pan and position into the gain of each speaker.
namespace Vantage::Detail {
struct SpeakerGains {
    float Left = 0, Right = 0;
};

/// Where each channel of a sound goes, and how fast it plays.
struct Routing {
    std::array<SpeakerGains, 2> Channels;
    float Speed = 1;

    /// With a volume, and a pitch in octaves, applied on top.
    [[nodiscard]] Routing With(float volume, float pitch) const;
};

/// SoundEffect's static properties.
struct SoundSettings {
    float MasterVolume = 1, DistanceScale = 1, DopplerScale = 1, SpeedOfSound = 343.5F;
};

Routing Panned(int channels, float pan);
/// Throws ArgumentOutOfRangeException if a vector is not finite.
Routing Placed(int channels, const Xna::Audio::AudioListener& listener, const Xna::Audio::AudioEmitter& emitter,
               const SoundSettings& settings);
}  // namespace Vantage::Detail
