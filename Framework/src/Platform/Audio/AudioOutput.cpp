#include "Platform/Audio/AudioOutput.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "Platform/RunSettings.hpp"
#include "Platform/Sdl.hpp"

namespace Vantage::Platform {
using System::TimeSpan;

static constexpr int DeviceFrames = 512;  // 11 ms.

AudioOutput::AudioOutput(Pull pull) : pull_(std::move(pull)) {
    const RunSettings settings = ReadRunSettings();
    if (!settings.Headless && !settings.Frames) Open();
}

AudioOutput::~AudioOutput() { Close(); }

void AudioOutput::Open() {
    try {
        subsystem_ = std::make_unique<Subsystem>(SDL_INIT_AUDIO);
    } catch (const std::runtime_error&) {
        return;  // A machine with no sound system plays silently.
    }
    SDL_AudioSpec wanted{};
    wanted.freq = Rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = DeviceFrames;
    wanted.userdata = &pull_;
    wanted.callback = [](void* pull, Uint8* bytes, int size) {
        (*static_cast<Pull*>(pull))({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);  // SDL converts to whatever the device takes.
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void AudioOutput::Close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    subsystem_.reset();
}

bool AudioOutput::HasDevice() const { return device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING; }

// A try stalls the game and may print warnings, so it needs a reason: SDL lists a device, or one was lost lately.
// The second covers a sound server that restarts, which SDL sees only after it has been started afresh itself.
void AudioOutput::LookForDevice(TimeSpan elapsed) {
    const bool justLost = device_ != 0;
    if (justLost) blindTries_ = 30;
    sinceTry_ += elapsed;
    if (!justLost && sinceTry_ < TimeSpan::FromSeconds(2)) return;
    sinceTry_ = TimeSpan::Zero;
    if (blindTries_ == 0 && !(subsystem_ && SDL_GetNumAudioDevices(0) > 0)) return;
    blindTries_ = std::max(blindTries_ - 1, 0);
    Close();
    Open();
}

void AudioOutput::Advance(TimeSpan elapsed) {
    if (HasDevice()) return;
    elapsed = std::clamp(elapsed, TimeSpan::Zero, TimeSpan::FromMinutes(1));
    LookForDevice(elapsed);
    if (device_ != 0) return;

    std::array<float, std::size_t{2} * DeviceFrames> block;
    owed_ += elapsed.getTicksProperty() * Rate;
    while (const std::int64_t frames = std::min<std::int64_t>(owed_ / TimeSpan::TicksPerSecond, DeviceFrames)) {
        owed_ -= frames * TimeSpan::TicksPerSecond;
        pull_(std::span(block).first(static_cast<std::size_t>(2 * frames)));
    }
}
}  // namespace Vantage::Platform
