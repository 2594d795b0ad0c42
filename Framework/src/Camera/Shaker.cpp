#include "Vantage/Detail/Shaker.hpp"

#include <algorithm>
#include <cmath>

#include "Camera/Geometry.hpp"

namespace Vantage::Detail {
namespace {
constexpr double RattlesPerSecond = 60;
constexpr double Spent = 1e-5;  // Steps that add up to a shake's duration can fall short of it by rounding.

enum class NoiseChannel : std::uint64_t { RattleX, RattleY, SwayX, SwayY, Roll };

/// A value in [-1, 1] for each whole number, with no pattern from one to the next.
double WhiteNoise(std::uint32_t seed, NoiseChannel channel, double at) {
    std::uint64_t bits = static_cast<std::uint64_t>(std::fmod(at, 0x1p29)) << 3 | static_cast<std::uint64_t>(channel);
    bits = (bits | std::uint64_t{seed} << 32) + 1;
    for (int round = 0; round < 3; ++round) {
        bits *= 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.
        bits ^= bits >> 29;
    }
    return static_cast<double>(bits >> 11) * 0x1p-52 - 1;
}

/// Glides from each value of the white noise to the next.
double SmoothNoise(std::uint32_t seed, NoiseChannel channel, double at) {
    const double whole = std::floor(at), part = at - whole;
    return std::lerp(WhiteNoise(seed, channel, whole), WhiteNoise(seed, channel, whole + 1),
                     part * part * (3 - 2 * part));
}
}  // namespace

void Shaker::Shake(float intensity, float duration) {
    if (intensity == 0 || duration == 0) return;
    const auto worth = [](const Tremor& tremor) { return tremor.getStrength() * tremor.SecondsLeft; };
    Tremor& least = *std::min_element(tremors_.begin(), tremors_.end(),
                                      [&](const Tremor& a, const Tremor& b) { return worth(a) < worth(b); });
    const Tremor added{intensity, duration, duration};
    if (intensity > least.getStrength() || worth(added) > worth(least)) least = added;
}

void Shaker::AddTrauma(float amount) { trauma_ = std::clamp(trauma_ + amount, 0.0, 1.0); }

void Shaker::Stop() {
    tremors_ = {};
    trauma_ = 0;
    kick_ = {};
}

void Shaker::Advance(double seconds) {
    if (!IsActive()) return;
    clock_ += seconds;
    for (Tremor& tremor : tremors_) {
        tremor.SecondsLeft -= seconds;
        if (tremor.SecondsLeft < Spent) tremor = {};
    }
    trauma_ -= Settings.TraumaDecay * seconds;
    if (trauma_ < Spent) trauma_ = 0;
    kick_ = kick_ * (1 - ShareClosed(Settings.KickRate, seconds));
    if (std::hypot(kick_.X, kick_.Y) < 0.01) kick_ = {};
}

bool Shaker::IsActive() const { return trauma_ > 0 || kick_ != Vector2d() || TremorStrength() > 0; }

double Shaker::TremorStrength() const {
    double sum = 0, strongest = 0;
    for (const Tremor& tremor : tremors_) {
        if (tremor.Intensity == 0) continue;
        sum += tremor.getStrength();
        strongest = std::max<double>(strongest, tremor.Intensity);
    }
    return std::min(sum, strongest);
}

Jolt Shaker::getJolt() const {
    if (!IsActive()) return {};
    const auto rattle = [&](NoiseChannel channel) {
        return WhiteNoise(Settings.Seed, channel, std::floor(clock_ * RattlesPerSecond + 0.4));
    };
    const auto sway = [&](NoiseChannel channel) {
        return SmoothNoise(Settings.Seed, channel, clock_ * Settings.TraumaFrequency) * trauma_ * trauma_;
    };
    const Vector2d offset = Vector2d(rattle(NoiseChannel::RattleX), rattle(NoiseChannel::RattleY)) * TremorStrength() +
                            Vector2d(sway(NoiseChannel::SwayX), sway(NoiseChannel::SwayY)) * Settings.TraumaOffset;
    return {(offset + kick_) * Settings.Scale, sway(NoiseChannel::Roll) * Settings.TraumaRoll * Settings.Scale};
}
}  // namespace Vantage::Detail
