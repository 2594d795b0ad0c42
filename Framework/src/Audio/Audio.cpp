#include "Vantage/Audio.hpp"

#include "Audio/Mixer.hpp"

bool Vantage::IsAudioAvailable() {
    Detail::Mixer::StartAndLock().unlock();
    return Detail::Mixer::Get().HasDevice();
}
