#pragma once
#include "System/Random.hpp"
#include "Vantage/Camera2D.hpp"

namespace Tests {
/// Applies random operations of every kind to a camera whose viewport stays inside a surface.
class RandomCamera {
public:
    RandomCamera(int seed, Vantage::Xna::Point surface) : random_(seed), surface_(surface) {}

    float Between(float low, float high) { return low + (high - low) * static_cast<float>(random_.NextDouble()); }
    Vantage::Xna::Vector2 Pair(float low, float high) { return {Between(low, high), Between(low, high)}; }

    void Change(Vantage::Camera2D& camera) {
        switch (random_.Next(26)) {
            case 0: camera.setViewport(AnyViewport()); break;
            case 1: camera.setPositionProperty(Pair(-500, 2500)); break;
            case 2: camera.setZoom(Between(0.3f, 5)); break;
            case 3: camera.setRotation(Coin() ? 0 : Between(-7, 7)); break;
            case 4: camera.setScale(Coin() ? Vantage::Xna::Vector2::One : Pair(0.5f, 2)); break;
            case 5: camera.setZoomLimits(Between(0.2f, 1), Between(1, 6)); break;
            case 6: camera.setBounds(random_.Next(4) == 0 ? std::nullopt : std::optional(AnyArea())); break;
            case 7: camera.setPixelSnap(Coin()); break;
            case 8: camera.Pan(Pair(-900, 900)); break;
            case 9: camera.ZoomAt(Pair(0, 200), std::min(Between(0.7f, 1.4f), 6 / camera.getZoom())); break;
            case 10: camera.ZoomAt(Pair(0, 200), Pair(0.5f, 2) / camera.getScale()); break;
            case 11: camera.RotateAt(Pair(0, 200), Between(-1, 1)); break;
            case 12: camera.Frame(AnyArea()); break;
            case 13: camera.ClampToWorld(AnyArea()); break;
            case 14: camera.Follow(Pair(-500, 2500), Between(0, 0.2f), AnyFollow()); break;
            case 15: camera.FollowRotation(Between(-7, 7), Between(0, 0.2f)); break;
            case 16: camera.CutTo(Pair(-500, 2500)); break;
            case 17: camera.Shake(Between(0, 40), Between(0, 1)); break;
            case 18: camera.AddTrauma(Between(0, 1)); break;
            case 19: camera.Kick(Pair(-40, 40)); break;
            case 20: camera.setShakeSettings({.Scale = Between(0, 2)}); break;
            case 21: camera.BeginStep(); break;
            case 22: camera = camera.Interpolated(Between(0, 1)); break;
            case 23: {
                Vantage::Camera2D other = camera;
                Change(other);
                if (Coin()) camera.CopyView(other);
                camera = Vantage::Camera2D::Lerp(camera, other, Between(0, 1));
                break;
            }
            default: camera.Update(Between(0, 0.1f));
        }
    }

private:
    bool Coin() { return random_.Next(2) == 0; }

    Vantage::Xna::Graphics::Viewport AnyViewport() {
        const int x = random_.Next(surface_.X / 3), y = random_.Next(surface_.Y / 3);
        return {x, y, random_.Next(surface_.X / 3, surface_.X - x), random_.Next(surface_.Y / 3, surface_.Y - y)};
    }
    Vantage::RectangleF AnyArea() { return {Between(0, 500), Between(0, 500), Between(300, 2000), Between(300, 2000)}; }
    Vantage::FollowSettings AnyFollow() {
        return {.Rate = Between(0, 20),
                .DeadZone = Pair(0, 100),
                .AxisRates = Pair(0, 2),
                .Offset = Pair(-50, 50),
                .LookAhead = Between(0, 1),
                .Spring = Coin(),
                .SoftEdges = Coin(),
                .LagStep = Coin() ? 0.0f : 1.0f};
    }

    System::Random random_;
    Vantage::Xna::Point surface_;
};
}  // namespace Tests
