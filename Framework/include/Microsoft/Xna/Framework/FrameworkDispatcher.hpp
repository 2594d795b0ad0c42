#pragma once

namespace Microsoft::Xna::Framework {
/// The upkeep of sound and music.
class FrameworkDispatcher {
public:
    FrameworkDispatcher() = delete;

    /// Frees finished sounds, asks streams for more and raises their events. A Game does this before each update, so
    /// only a program without one needs to.
    static void Update();
};
}  // namespace Microsoft::Xna::Framework
