#pragma once
#include <string>

#include "System/Exception.hpp"

namespace Microsoft::Xna::Framework::Audio {
/// Thrown by SoundEffectInstance::Play when 256 sounds are already playing or paused.
class InstancePlayLimitException final : public System::Exception {
public:
    using Exception::Exception;
    /// With a general message.
    InstancePlayLimitException() : Exception("Too many sounds are playing at once.") {}
};
}  // namespace Microsoft::Xna::Framework::Audio
