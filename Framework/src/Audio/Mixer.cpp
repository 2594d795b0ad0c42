#include "Audio/Mixer.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <algorithm>
#include <cstdlib>

#include "Microsoft/Xna/Framework/Audio/NoAudioHardwareException.hpp"
#include "Platform/Upkeep.hpp"

namespace Vantage::Detail {
template <class Function>
static Function FindAlcFunction(const char* name) {
    return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
}

struct Mixer::Device {
    Device() {
        const auto open = FindAlcFunction<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT");
        if (open) Handle.reset(open(nullptr));
        // Float output is never dithered. With the limiter and HRTF off too, what comes out is the plain sum.
        const std::array<std::array<ALCint, 2>, 7> attributes{{{ALC_FREQUENCY, Platform::AudioOutput::Rate},
                                                               {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
                                                               {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
                                                               {ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE},
                                                               {ALC_HRTF_SOFT, ALC_FALSE},
                                                               {ALC_MONO_SOURCES, 2 * (MaxSounds + 1)},
                                                               {0, 0}}};
        if (Handle) Context.reset(alcCreateContext(Handle.get(), attributes[0].data()));
        if (!Context || !Render || !alcMakeContextCurrent(Context.get())) {
            throw Xna::Audio::NoAudioHardwareException(
                "Audio cannot start: this OpenAL has no loopback device. Install OpenAL Soft 1.19 or later.");
        }
        alDistanceModel(AL_NONE);
    }
    ~Device() { alcMakeContextCurrent(nullptr); }

    LPALCRENDERSAMPLESSOFT Render = FindAlcFunction<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT");
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> Handle{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> Context{nullptr, alcDestroyContext};
};

Mixer& Mixer::Get() {
    static Mixer& mixer = *new Mixer;
    return mixer;
}

Mixer::Guard Mixer::StartAndLock() {
    if (!Get().started_) Get().Start();
    return Lock();
}

static const Platform::Upkeep mixerUpkeep([](System::TimeSpan elapsed) { Mixer::Get().Advance(elapsed); },
                                          [] { Mixer::Get().Reset(); });

void Mixer::Advance(System::TimeSpan elapsed) {
    const std::scoped_lock lock(outputMutex_);
    if (output_) output_->Advance(elapsed);
}

void Mixer::Start() {
    const std::scoped_lock lock(outputMutex_);
    if (started_ || exiting_) return;
    if (!device_) {
        device_ = std::make_shared<Device>();
        voices_.reserve(MaxSounds + 1);
        spareSources_.reserve(2 * voices_.capacity());
        std::atexit([] { Get().ShutDown(); });
    }
    output_.emplace([this](std::span<float> samples) { Mix(samples); });
    started_ = true;
}

void Mixer::Reset() {
    const std::scoped_lock outputLock(outputMutex_);
    output_.reset();
    started_ = false;
    const Guard lock = Lock();
    while (!voices_.empty()) voices_.back()->Stop();
    Settings = {};
    // Newer versions of OpenAL fade a stopped source over the next block, which the next game should not hear.
    std::array<float, std::size_t{2} * BlockFrames> fade;
    if (device_) device_->Render(device_->Handle.get(), fade.data(), BlockFrames);
}

// With no context left, OpenAL ignores the calls that destructors still make.
void Mixer::ShutDown() {
    Reset();
    const std::scoped_lock outputLock(outputMutex_);
    const Guard lock = Lock();
    exiting_ = true;
    device_.reset();
}

bool Mixer::HasDevice() {
    const std::scoped_lock lock(outputMutex_);
    return output_ && output_->HasDevice();
}

void Mixer::Mix(std::span<float> samples) {
    while (!samples.empty()) {
        const std::span<float> block = samples.first(std::min(samples.size(), std::size_t{2} * BlockFrames));
        samples = samples.subspan(block.size());
        const Guard lock = Lock();
        if (BeforeBlock) BeforeBlock();
        device_->Render(device_->Handle.get(), block.data(), static_cast<ALCsizei>(block.size() / 2));
        for (float& sample : block) sample = std::clamp(sample, -1.0F, 1.0F);
        for (std::size_t i = voices_.size(); i-- > 0;) voices_[i]->AfterBlock();  // Backwards: it may leave the list.
        if (Tap) Tap(block);
    }
}

bool Mixer::PlayOnce(const std::shared_ptr<Clip>& clip, const Routing& routing) {
    const auto idle = std::find_if(oneShots_.begin(), oneShots_.end(),
                                   [](const Voice& voice) { return voice.getState() == SoundState::Stopped; });
    if (idle == oneShots_.end()) return false;
    idle->setRouting(routing);
    return idle->Play(clip, false);
}

bool Mixer::Admit(Voice& voice, std::span<unsigned> sources) {
    if (!voice.IsMusic()) {
        if (soundCount_ == MaxSounds) return false;
        ++soundCount_;
    }
    for (unsigned& source : sources) {
        if (spareSources_.empty()) {
            alGenSources(1, &spareSources_.emplace_back());
            ++sourcesMade_;
        }
        source = spareSources_.back();
        spareSources_.pop_back();
    }
    voices_.push_back(&voice);
    return true;
}

void Mixer::Release(Voice& voice, std::span<const unsigned> sources) {
    if (!voice.IsMusic()) --soundCount_;
    spareSources_.insert(spareSources_.end(), sources.begin(), sources.end());
    std::erase(voices_, &voice);
}
}  // namespace Vantage::Detail
