#pragma once
#include <array>

#include "Vantage/Detail/CameraView.hpp"
#include "Vantage/ShakeSettings.hpp"

namespace Vantage::Detail {
/// The shakes, trauma and kicks under way. Its noise depends on the time alone, so on no frame rate.
class Shaker {
public:
    ShakeSettings Settings;

    void Shake(float intensity, float duration);
    void AddTrauma(float amount);
    void Kick(Vector2d pixels) { kick_ = kick_ + pixels; }
    void Stop();
    void Advance(double seconds);

    [[nodiscard]] bool IsActive() const;
    [[nodiscard]] float getTrauma() const { return static_cast<float>(trauma_); }
    [[nodiscard]] Jolt getJolt() const;

private:
    struct Tremor {
        float Intensity = 0;
        float Duration = 1;
        double SecondsLeft = 0;

        [[nodiscard]] double getStrength() const { return Intensity * SecondsLeft / Duration; }
    };

    [[nodiscard]] double TremorStrength() const;

    std::array<Tremor, 8> tremors_{};  // A fixed number, so that copying a camera never allocates.
    double trauma_ = 0;
    Vector2d kick_;
    double clock_ = 0;
};
}  // namespace Vantage::Detail
