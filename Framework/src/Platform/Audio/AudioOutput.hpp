#pragma once
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "System/TimeSpan.hpp"

namespace Vantage::Platform {
class Subsystem;

/// Draws stereo samples from a mixer at a steady rate: on the sound card's thread if there is one, and otherwise by
/// the game's clock. An unattended run opens no device.
class AudioOutput {
public:
    static constexpr int Rate = 48'000;
    /// Fills a block of interleaved samples. It must not throw.
    using Pull = std::function<void(std::span<float>)>;

    explicit AudioOutput(Pull pull);
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;
    /// Waits for a pull that is under way.
    ~AudioOutput();

    [[nodiscard]] bool HasDevice() const;
    /// Call once an update. Replaces a lost device, and while there is none pulls `elapsed` worth of samples.
    void Advance(System::TimeSpan elapsed);

private:
    void Open();
    void Close();
    void LookForDevice(System::TimeSpan elapsed);

    Pull pull_;
    std::unique_ptr<Subsystem> subsystem_;
    std::uint32_t device_ = 0;
    int blindTries_ = 0;
    System::TimeSpan sinceTry_;
    std::int64_t owed_ = 0;  // Frames not yet pulled, times ticks a second.
};
}  // namespace Vantage::Platform
