#include "Audio/SoundLaws.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Audio/AudioChecks.hpp"

namespace Vantage::Detail {
using Xna::Vector3;

Routing Routing::With(float volume, float pitch) const {
    Routing result = *this;
    for (SpeakerGains& gains : result.Channels) gains = {gains.Left * volume, gains.Right * volume};
    result.Speed *= std::exp2(std::clamp(pitch, -1.0F, 1.0F));
    return result;
}

Routing Panned(int channels, float pan) {
    const float toLeft = std::max(-pan, 0.0F), toRight = std::max(pan, 0.0F);
    // Mono only loses the far speaker. Stereo folds the far channel into the near speaker, which takes half of each.
    if (channels == 1) return {{{{1 - toRight, 1 - toLeft}, {}}}};
    return {{{{1 - toRight - toLeft / 2, toRight / 2}, {toLeft / 2, 1 - toLeft - toRight / 2}}}};
}

// The speakers stand at a quarter turn to either side, and share a sound in proportion to its bearing.
static float RightSpeakerShare(const Xna::Audio::AudioListener& listener, Vector3 direction) {
    const Vector3 forward = Vector3::Normalize(listener.getForwardProperty());
    const Vector3 right = Vector3::Normalize(Vector3::Cross(forward, listener.getUpProperty()));
    const float bearing = std::atan2(Vector3::Dot(direction, right), std::abs(Vector3::Dot(direction, forward)));
    return std::isnan(bearing) ? 0.5F : std::clamp(0.5F + bearing / std::numbers::pi_v<float>, 0.0F, 1.0F);
}

static float DopplerShift(float listenerApproach, float emitterApproach, float speedOfSound) {
    const float shift =
        std::max(speedOfSound + listenerApproach, 0.0F) / std::max(speedOfSound - emitterApproach, 0.0F);
    return std::isnan(shift) ? 1 : std::clamp(shift, 0.5F, 4.0F);
}

Routing Placed(int channels, const Xna::Audio::AudioListener& listener, const Xna::Audio::AudioEmitter& emitter,
               const SoundSettings& settings) {
    for (const Vector3 v :
         {listener.getPositionProperty(), listener.getVelocityProperty(), listener.getForwardProperty(),
          listener.getUpProperty(), emitter.getPositionProperty(), emitter.getVelocityProperty()}) {
        for (const float part : {v.X, v.Y, v.Z}) RequireAudioValue("SoundEffectInstance::Apply3D", part);
    }
    const Vector3 offset = emitter.getPositionProperty() - listener.getPositionProperty();
    const float distance = offset.Length();
    const Vector3 direction = distance > 0 ? offset / distance : Vector3::Zero;

    const float gain = std::min(settings.DistanceScale / std::max(distance, settings.DistanceScale), 1.0F) /
                       static_cast<float>(channels);
    const float share = RightSpeakerShare(listener, direction);
    const SpeakerGains gains{gain * (1 - share), gain * share};
    const float scale = settings.DopplerScale * emitter.getDopplerScaleProperty();
    return {{gains, gains},
            DopplerShift(scale * Vector3::Dot(listener.getVelocityProperty(), direction),
                         -scale * Vector3::Dot(emitter.getVelocityProperty(), direction), settings.SpeedOfSound)};
}
}  // namespace Vantage::Detail

void Microsoft::Xna::Framework::Audio::AudioEmitter::setDopplerScaleProperty(float value) {
    dopplerScale_ = Vantage::Detail::RequireAudioValue("AudioEmitter::setDopplerScaleProperty", value, 0);
}
