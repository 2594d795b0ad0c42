#pragma once
#include <string>

#include "System/Exception.hpp"

namespace Microsoft::Xna::Framework::Audio {
/// Thrown only if the mixer itself cannot start. With no sound card, sounds play silently instead.
class NoAudioHardwareException final : public System::Exception {
public:
    using Exception::Exception;
    /// With a general message.
    NoAudioHardwareException() : Exception("Audio cannot be started.") {}
};
}  // namespace Microsoft::Xna::Framework::Audio
